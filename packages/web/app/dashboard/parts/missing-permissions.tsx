import {
  allOf,
  type BotPermissions,
  destinations,
  hasPermission,
  neededPermissions,
  PERMISSIONS,
  type Permission,
  PRODUCT_NAME,
  type Settings,
} from '@bleep/core/shared';
import { Notice } from '../../components/ui/notice';
import { GrantPermission } from './grant-permission';

interface Policy {
  settings: Settings;
  /** Null while Discord is away. */
  botPermissions: BotPermissions | null;
}

export const listPermissions = (names: Permission[]) => allOf(names.map((name) => PERMISSIONS[name].label));

/** What the settings need and the bot lacks, each with what follows from that. */
export const findUngranted = ({ settings, botPermissions }: Policy) =>
  [...neededPermissions(settings)].filter(
    ([name]) => botPermissions && !hasPermission(BigInt(botPermissions.server), name),
  );

/** Says what keeps the settings from working. It goes as soon as Discord reports the change. */
export function MissingPermissions({ className, ...policy }: Policy & { className?: string }) {
  const ungranted = findUngranted(policy);
  const names = ungranted.map(([name]) => name);
  const closed = destinations(policy.settings).flatMap(({ purpose, id, needs }) => {
    const bits = policy.botPermissions?.channels[id];
    const lacking = bits === undefined ? [] : needs.filter((name) => !hasPermission(BigInt(bits), name));
    return lacking.length ? [{ purpose, lacking }] : [];
  });
  return (
    <>
      {names.length > 0 && (
        <Notice
          role="status"
          tone="warn"
          className={className}
          title={`${PRODUCT_NAME} needs ${listPermissions(names)}`}
          action={<GrantPermission names={names} />}
        >
          Until then, {allOf(ungranted.map(([, effect]) => effect))}.
        </Notice>
      )}
      {closed.map(({ purpose, lacking }) => (
        <Notice
          key={purpose}
          role="status"
          tone="warn"
          className={className}
          title={`${PRODUCT_NAME} cannot post in that ${purpose} channel`}
        >
          Give its role {listPermissions(lacking)} there, or choose another.
        </Notice>
      ))}
    </>
  );
}
