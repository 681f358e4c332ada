import { type AutoModStatus, counted, PRODUCT_NAME, type Settings } from '@bleep/core/shared';
import { Notice } from '../../../components/ui/notice';
import { GrantPermission } from '../../parts/grant-permission';
import { Sentences } from '../../parts/sentences';
import { type ControlProps, StandardControl } from '../fields';

interface StatusProps {
  stored: Settings;
  status: AutoModStatus;
}

function RuleStatus({ stored, status }: StatusProps) {
  if (status.state === 'needs_permission') {
    return (
      <Notice
        tone="warn"
        title={`${PRODUCT_NAME} needs the Manage Server permission`}
        action={<GrantPermission names={['ManageGuild']} />}
      >
        Discord requires it to change an AutoMod rule. {PRODUCT_NAME} uses it for AutoMod alone.
      </Notice>
    );
  }
  if (status.state === 'failed') {
    return (
      <Notice tone="bad" title="The AutoMod rule is not in step">
        {status.error}
      </Notice>
    );
  }
  if (!stored.automod_sync) {
    return (
      <Notice tone="info" title="Save to create the rule">
        Discord requires the Manage Server permission for it. {PRODUCT_NAME} uses that for AutoMod alone.
      </Notice>
    );
  }
  if (!stored.enabled || stored.log_only)
    return <Notice tone="info" title="There is no rule while the filter is off or in log-only mode." />;
  if (status.state === 'turned_off') {
    return (
      <Notice tone="warn" title="An admin has turned the rule off in Discord">
        Nothing is blocked before it is posted, and {PRODUCT_NAME} deletes afterwards. Turn the rule and its
        block on in Server Settings → AutoMod.
      </Notice>
    );
  }
  if (status.state === 'off')
    return (
      <Notice
        tone="info"
        title="Waiting for the bot to create the rule. It needs at least one word to block."
      />
    );
  return (
    <>
      {status.keywords > 0 ? (
        <Notice tone="good" title={`The rule is in step, with ${counted(status.keywords, 'keyword')}.`}>
          {status.kept.length > 0 && `It keeps what admins added in Discord: ${status.kept.join(', ')}.`}
        </Notice>
      ) : (
        <Notice tone="info" title="There is no rule, because AutoMod can block nothing under this policy." />
      )}
      {status.left_out.length > 0 && (
        <Notice tone="warn" title="Not everything is in the rule">
          <Sentences items={status.left_out} />
        </Notice>
      )}
    </>
  );
}

export default function AutoModSync(props: ControlProps) {
  const { settings, automod } = props.view;
  // A failure to remove the rule is shown after the option is off, too.
  const shown = props.form.draft.automod_sync || automod.error !== null;
  return (
    <>
      <StandardControl {...props} />
      {shown && (
        <div aria-live="polite" className="space-y-2">
          <RuleStatus stored={settings} status={automod} />
        </div>
      )}
    </>
  );
}
