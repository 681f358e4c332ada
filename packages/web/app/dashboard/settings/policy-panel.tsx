import {
  counted,
  describePolicy,
  PRESET_NAMES,
  PRESETS,
  type Settings,
  withLanguage,
} from '@bleep/core/shared';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useConfirm } from '../../components/ui/confirm';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { showWith } from '../parts/names';
import { Sentences } from '../parts/sentences';
import { useUndo } from '../parts/use-undo';
import { TryButton } from '../replay/try-on-chat';

interface PolicyPanelProps {
  view: ViewOf<'settings'>;
  /** The form's valid values, over the stored ones. */
  settings: Settings;
  dirty: boolean;
  onPreset(settings: Partial<Settings>): void;
}

function GradeButton({ count }: { count: number }) {
  const confirm = useConfirm();
  const { announce } = useUndo();
  const { enqueue, waitingFor } = useWriteQueue();
  const entries = counted(count, 'entry', 'entries');
  async function grade() {
    const message =
      'Each gets the severity that the built-in list has for it, or else strong. Your levels then apply to them, so some may no longer be filtered everywhere.';
    if (await confirm({ title: `Grade ${entries}`, message, action: 'Grade' }))
      enqueue({
        operation: 'gradeUngraded',
        input: {},
        subject: 'grading',
        failure: ['Failed to set the severity', 'Error setting the severity'],
        onDone: ({ undo_id }) => announce(`Graded ${entries}`, undo_id),
      });
  }
  return (
    <Button size="sm" busy={Boolean(waitingFor('grading'))} onClick={grade}>
      Grade {entries}
    </Button>
  );
}

export function PolicyPanel({ view, settings, dirty, onPreset }: PolicyPanelProps) {
  return (
    <Panel
      className="xl:sticky xl:top-20 xl:order-1 xl:max-h-[calc(100dvh-10.5rem)] xl:overflow-y-auto"
      title="Your Policy"
      description={dirty ? 'What will happen once you save' : 'What happens now'}
    >
      <div className="space-y-4">
        <Sentences items={describePolicy(settings, showWith(view.names), view.facts)} />
        <div className="flex flex-wrap gap-2">
          <TryButton
            size="sm"
            title={dirty ? 'Your unsaved settings, on your chat' : 'Your rules, on your chat'}
            trial={{ settings }}
          />
          {view.facts.ungraded > 0 && <GradeButton count={view.facts.ungraded} />}
        </div>
        <fieldset className="flex flex-wrap items-center gap-2 border-t pt-4">
          <legend className="float-left w-full text-sm text-muted">Start from a preset</legend>
          {PRESET_NAMES.map((name) => (
            <Button
              key={name}
              size="sm"
              onClick={() =>
                onPreset({ ...PRESETS[name].settings, ...withLanguage(settings, view.language) })
              }
            >
              {PRESETS[name].label}
            </Button>
          ))}
        </fieldset>
      </div>
    </Panel>
  );
}
