import {
  PRESET_NAMES,
  PRESETS,
  PRODUCT_NAME,
  SETTINGS,
  type SettingKey,
  type Settings,
  sameValue,
} from '@bleep/core/shared';
import { Link, useNavigate } from '@remix-run/react';
import { Button, buttonClass } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Notice } from '../../components/ui/notice';
import { Switch } from '../../components/ui/switch';
import { useTabUrl } from '../data/context';
import { SETTINGS_FAILURE } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { ChannelSelect } from '../parts/channel-select';
import { findUngranted, MissingPermissions } from '../parts/missing-permissions';

/** Apart from the ban for a slur, which the dialog adds to any of them. */
function presetInForce(settings: Settings) {
  const inForce = { ...settings, ban_for_slurs: false };
  return PRESET_NAMES.map((name) => PRESETS[name]).find((preset) =>
    sameValue({ ...inForce, ...preset.settings }, inForce),
  );
}

/** A setting that is saved as it is chosen. */
function useSetting<Key extends SettingKey>(key: Key, settings: Settings) {
  const { enqueue, waitingFor } = useWriteQueue();
  const waiting = waitingFor(key);
  const save = (value: Settings[Key]) =>
    enqueue({
      operation: 'saveSettings',
      input: { [key]: value },
      failure: SETTINGS_FAILURE,
      subject: key,
      value,
    });
  return [waiting ? (waiting.value as Settings[Key]) : settings[key], save] as const;
}

/** What is left once a starting point is chosen. It has an address, so it outlasts a visit to Discord. */
export function SetupDialog({ setup }: { setup: NonNullable<ViewOf<'overview'>['setup']> }) {
  const { settings, botPermissions, channels } = setup;
  const [logChannel, setLogChannel] = useSetting('log_channel_id', settings);
  const [bans, setBans] = useSetting('ban_for_slurs', settings);
  const navigate = useNavigate();
  const tabUrl = useTabUrl();
  const close = () => navigate(tabUrl('overview'), { replace: true });
  const preset = presetInForce(settings);
  return (
    <Dialog
      forReading
      title={preset ? `${preset.label} is in force` : 'Your settings are saved'}
      description="Each choice here is saved as you make it."
      onClose={close}
    >
      <div className="space-y-4 text-sm">
        {!settings.log_only && (
          <div className="flex items-center justify-between gap-6">
            <div>
              <label htmlFor="setup-ban" className="font-medium">
                {SETTINGS.ban_for_slurs.label}
              </label>
              <p className="text-muted">{SETTINGS.ban_for_slurs.help}</p>
            </div>
            <Switch id="setup-ban" checked={bans} onChange={setBans} />
          </div>
        )}
        <div>
          <label htmlFor="setup-log" className="font-medium">
            {SETTINGS.log_channel_id.label}
          </label>
          <p className="mb-2 text-muted">
            Where moderators see what was removed, and can pardon it. /autosetup makes a private one.
          </p>
          <ChannelSelect
            id="setup-log"
            channels={channels}
            none="No logging"
            stored={settings.log_channel_id}
            value={logChannel ?? ''}
            onChoose={setLogChannel}
          />
        </div>
        <MissingPermissions settings={settings} botPermissions={botPermissions} />
        {botPermissions && !findUngranted(setup).length && (
          <Notice role="status" tone="good" title={`${PRODUCT_NAME} needs no further authorisation.`} />
        )}
      </div>
      <DialogActions>
        <Link to={tabUrl('channels')} replace className={buttonClass()}>
          Treat a channel differently
        </Link>
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
