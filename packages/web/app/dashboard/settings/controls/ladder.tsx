import {
  DEFAULT_SETTINGS,
  LADDER_LIMITS,
  type LadderStep,
  ladderOfMode,
  PUNISHMENT_NAMES,
  PUNISHMENTS,
  type PunishmentName,
} from '@bleep/core/shared';
import { Plus, Trash2 } from 'lucide-react';
import { Button, IconButton } from '../../../components/ui/button';
import { Input } from '../../../components/ui/input';
import { Select } from '../../../components/ui/select';
import { Switch } from '../../../components/ui/switch';
import { ariaOf, type ControlProps, Field } from '../fields';

const { timeout_after_swears, timeout_minutes } = DEFAULT_SETTINGS;
const FIRST_STEP: LadderStep = { strikes: timeout_after_swears, action: 'timeout', minutes: timeout_minutes };

/** An empty field is NaN, which the ladder's check names. */
function NumberInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange(value: number): void;
}) {
  return (
    <div className="w-20">
      <Input
        type="number"
        inputMode="numeric"
        min={1}
        aria-label={label}
        value={Number.isNaN(value) ? '' : value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

function StepRow({
  step,
  name,
  onChange,
}: {
  step: LadderStep;
  name: string;
  onChange(...steps: LadderStep[]): void;
}) {
  const { strikes, minutes } = step;
  const choose = (action: PunishmentName) =>
    onChange({ strikes, action, ...(PUNISHMENTS[action].maxMinutes && { minutes: timeout_minutes }) });
  return (
    <li className="flex items-start gap-2 py-2.5">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-2">
        From strike
        <NumberInput
          label={`${name}: strikes`}
          value={strikes}
          onChange={(value) => onChange({ ...step, strikes: value })}
        />
        <Select
          aria-label={`${name}: action`}
          className="w-28"
          value={step.action}
          onChange={({ target }) => choose(target.value as PunishmentName)}
        >
          {PUNISHMENT_NAMES.map((action) => (
            <option key={action} value={action}>
              {PUNISHMENTS[action].label}
            </option>
          ))}
        </Select>
        {minutes !== undefined && (
          <span className="flex items-center gap-2">
            <NumberInput
              label={`${name}: minutes`}
              value={minutes}
              onChange={(value) => onChange({ ...step, minutes: value })}
            />
            min
          </span>
        )}
      </div>
      <IconButton label={`Remove ${name.toLowerCase()}`} onClick={() => onChange()}>
        <Trash2 />
      </IconButton>
    </li>
  );
}

export default function Ladder(props: ControlProps) {
  const { form, view } = props;
  const { ladder } = form.draft;
  const set = (steps: LadderStep[]) => form.set('ladder', steps.length ? steps : null);
  const start = view.settings.ladder ?? ladderOfMode(form.preview);
  const last = ladder?.at(-1) ?? FIRST_STEP;
  return (
    <>
      <Field {...props}>
        <div className="flex">
          <Switch
            {...ariaOf(props)}
            checked={ladder !== null}
            onChange={(on) => set(on ? (start.length ? start : [FIRST_STEP]) : [])}
          />
        </div>
      </Field>
      {ladder && (
        <fieldset className="min-w-0 rounded-lg border bg-page p-4 text-sm">
          <legend className="eyebrow float-left w-full">Ladder Steps</legend>
          <ol className="clear-left divide-y">
            {ladder.map((step, index) => (
              <StepRow
                // biome-ignore lint/suspicious/noArrayIndexKey: every field of a step is edited, so only its place names it
                key={index}
                step={step}
                name={`Step ${index + 1}`}
                onChange={(...steps) => set(ladder.toSpliced(index, 1, ...steps))}
              />
            ))}
          </ol>
          <Button
            size="sm"
            className="mt-1"
            disabled={ladder.length >= LADDER_LIMITS.steps}
            onClick={() => set([...ladder, { ...last, strikes: last.strikes + 1 }])}
          >
            <Plus /> Add a step
          </Button>
        </fieldset>
      )}
    </>
  );
}
