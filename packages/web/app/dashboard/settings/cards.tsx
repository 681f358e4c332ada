import {
  ACTION_TYPE_LABELS,
  CATEGORY_LABELS,
  type Channel,
  STRICTNESS_LABELS,
  STRIKE_EXPIRY_LABELS,
  type WordCategory,
} from '@bleep/core/shared';
import type { ComponentProps } from 'react';
import { Badge } from '../../components/ui/badge';
import { Panel } from '../../components/ui/card';
import { isShown, type SettingsForm } from './draft';
import { ChannelField, ChoiceField, FieldBox, NumberField, SwitchField } from './fields';

const CATEGORIES = Object.keys(CATEGORY_LABELS) as WordCategory[];
const SCHEDULES = { off: 'Off', daily: 'Daily', weekly: 'Weekly', monthly: 'Monthly' };

export function SettingsCard({ children, ...props }: ComponentProps<typeof Panel>) {
  return (
    <Panel flush {...props}>
      <div className="space-y-5 p-4 sm:p-5">{children}</div>
    </Panel>
  );
}

export function CoreCard({ form }: { form: SettingsForm }) {
  const { draft } = form;
  return (
    <SettingsCard title="Core Settings">
      <SwitchField form={form} name="enabled" hint="Master switch for the entire filter system" />
      <SwitchField
        form={form}
        name="log_only"
        hint="Try the filter out: record violations, but delete nothing and punish nobody"
      />
      <ChoiceField
        form={form}
        name="action_type"
        hint="What happens when a violation is detected"
        options={ACTION_TYPE_LABELS}
      />
      {isShown('timeout_minutes', draft) && (
        <FieldBox title="Timeout Configuration">
          <NumberField
            form={form}
            name="timeout_after_swears"
            hint="The strike that earns the first timeout"
          />
          <NumberField form={form} name="timeout_minutes" hint="Up to 1440, which is 24 hours" />
        </FieldBox>
      )}
      {isShown('kick_after_swears', draft) && (
        <FieldBox title="Kick Configuration">
          <NumberField form={form} name="kick_after_swears" hint="Must be higher than timeout threshold" />
        </FieldBox>
      )}
      <ChoiceField
        form={form}
        name="strike_expiry"
        hint="When old strikes stop counting"
        options={STRIKE_EXPIRY_LABELS}
      />
      {isShown('strike_expiry_days', draft) && (
        <NumberField form={form} name="strike_expiry_days" hint="Counted from each violation" />
      )}
    </SettingsCard>
  );
}

export function LogChannelCard({ form, channels }: { form: SettingsForm; channels: Channel[] | null }) {
  return (
    <SettingsCard title="Log Channel and Notices">
      <ChannelField
        form={form}
        name="log_channel_id"
        hint="Channel where violations will be logged"
        channels={channels}
        none="No logging"
      />
      <SwitchField
        form={form}
        name="notify_in_channel"
        hint="A short note to the member that removes itself and never repeats the word"
      />
      <SwitchField
        form={form}
        name="notify_by_dm"
        hint="Tell the member privately, with a button to appeal"
      />
    </SettingsCard>
  );
}

export function DetectionCard({ form }: { form: SettingsForm }) {
  const { categories, built_in_list } = form.draft;
  const choose = (category: WordCategory, on: boolean) =>
    form.set(
      'categories',
      CATEGORIES.filter((one) => (one === category ? on : categories.includes(one))),
    );
  return (
    <SettingsCard title="Detection">
      <SwitchField form={form} name="built_in_list" hint="Turn it off to block only the words that you add" />
      {built_in_list && (
        <>
          <ChoiceField
            form={form}
            name="strictness"
            hint="Mild words are those like damn, crap and idiot"
            options={STRICTNESS_LABELS}
          />
          <fieldset className="text-sm">
            <legend className="font-medium">Categories</legend>
            <p className={categories.length ? 'text-muted' : 'text-warn'}>
              {categories.length
                ? 'Which parts of the built-in list apply'
                : 'With none chosen, only the words that you add are blocked'}
            </p>
            <div className="mt-2.5 flex flex-wrap gap-2">
              {CATEGORIES.map((category) => (
                <label
                  key={category}
                  className="flex h-9 cursor-pointer items-center gap-2 rounded-lg border px-3 font-medium hover:bg-sunken"
                >
                  <input
                    type="checkbox"
                    className="size-4"
                    checked={categories.includes(category)}
                    onChange={(event) => choose(category, event.target.checked)}
                  />
                  {CATEGORY_LABELS[category]}
                </label>
              ))}
            </div>
          </fieldset>
        </>
      )}
      <SwitchField form={form} name="scan_nicknames" hint="Reset a nickname that holds a blocked word" />
    </SettingsCard>
  );
}

export function ScheduledExportsCard({ form, channels }: { form: SettingsForm; channels: Channel[] | null }) {
  return (
    <SettingsCard title="Scheduled Exports" actions={<Badge tone="accent">Pro</Badge>}>
      <ChoiceField
        form={form}
        name="export_schedule"
        hint="Post the period's violations as a CSV file. Free for every server."
        options={SCHEDULES}
      />
      {form.draft.export_schedule !== 'off' && (
        <ChannelField
          form={form}
          name="export_channel_id"
          hint="Choose one that only moderators can read"
          channels={channels}
          none="Choose a channel"
        />
      )}
    </SettingsCard>
  );
}
