import { SETTINGS } from '@bleep/core/shared';
import { Button } from '../../components/ui/button';
import { showWith } from '../parts/names';
import type { ControlProps } from './fields';

/** For each setting that someone else changed while the admin was editing it. */
export function ClashNotices({ form, view }: Omit<ControlProps, 'name'>) {
  return form.clashes.map((key) => {
    const { label, show } = SETTINGS[key];
    return (
      <div
        key={key}
        role="alert"
        className="mb-2.5 flex w-full flex-wrap items-center gap-2 border-b pb-2.5 text-sm"
      >
        <p className="min-w-0 flex-1 basis-64 pl-1 wrap-anywhere">
          Someone else has just changed <strong className="font-semibold">{label}</strong> to{' '}
          {show(view.settings[key], showWith(view.names))}.
        </p>
        <Button size="sm" onClick={() => form.resolve(key, 'theirs')}>
          Take theirs
        </Button>
        <Button size="sm" onClick={() => form.resolve(key, 'mine')}>
          Keep mine
        </Button>
      </div>
    );
  });
}
