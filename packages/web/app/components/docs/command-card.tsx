import { type Command, type CommandParameter, formatCount } from '@bleep/core/shared';
import { Badge } from '../ui/badge';
import { commandAnchor } from './command-filter';
import { Fold } from './fold';

function Lines({ title, lines }: { title: string; lines: readonly string[] }) {
  return (
    <div>
      <h4 className="eyebrow">{title}</h4>
      {lines.map((line) => (
        <code key={line} className="mt-2 block rounded-lg bg-sunken px-3 py-2 text-[0.8125rem] wrap-anywhere">
          {line}
        </code>
      ))}
    </div>
  );
}

function values(parameter: CommandParameter): string | undefined {
  if (parameter.type === 'integer') return `${parameter.min} to ${formatCount(parameter.max)}`;
  if (parameter.type === 'string' && parameter.choices) return Object.values(parameter.choices).join(' · ');
  return undefined;
}

export function CommandCard({ command }: { command: Command }) {
  const { name, description, category, permissions, tags = [], usage, parameters, examples } = command;
  const summary = (
    <>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
        <span className="mr-auto font-mono font-semibold">/{name}</span>
        <Badge>{category}</Badge>
        <Badge tone={permissions ? 'warn' : 'good'}>{permissions ?? 'Everyone'}</Badge>
      </span>
      <span className="mt-1.5 block text-sm text-muted">{description}</span>
    </>
  );
  return (
    <Fold id={commandAnchor(name)} group="command" summary={summary}>
      <Lines title="Usage" lines={[usage]} />
      {parameters.length > 0 && (
        <div>
          <h4 className="eyebrow">Parameters</h4>
          <dl className="divide-y text-sm">
            {parameters.map((parameter) => (
              <div
                key={parameter.name}
                className="grid gap-x-4 gap-y-1 py-2 sm:grid-cols-[min(16rem,40%)_minmax(0,1fr)]"
              >
                <dt className="flex items-baseline gap-2">
                  <span className="font-mono font-medium">{parameter.name}</span>
                  <Badge tone={parameter.required ? 'accent' : 'neutral'}>
                    {parameter.required ? 'Required' : 'Optional'}
                  </Badge>
                </dt>
                <dd className="leading-6">
                  {parameter.description}
                  <span className="block text-muted">{values(parameter)}</span>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      <Lines title="Examples" lines={examples} />
      {tags.length > 0 && <p className="text-xs text-muted">Tags: {tags.join(', ')}</p>}
    </Fold>
  );
}
