import { ResponseRows } from '../../parts/response-rows';
import type { ControlProps } from '../fields';

export default function Responses({ form }: ControlProps) {
  const { responses } = form.draft;
  return (
    <ResponseRows
      settings={form.draft}
      onChange={(severity, change) =>
        form.set('responses', { ...responses, [severity]: { ...responses[severity], ...change } })
      }
    />
  );
}
