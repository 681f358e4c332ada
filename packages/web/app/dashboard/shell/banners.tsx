import { describeWait, holdsEverything } from '@bleep/core/shared';
import { Notice } from '../../components/ui/notice';
import { useDashboard } from '../data/context';
import { formatTime, SHORT_TIME } from '../parts/format';
import { RefreshButton } from '../parts/refresh-button';

/** Says what is wrong with the installation, and what that means for this server. */
export function Banners() {
  const { health, stale, timeZone } = useDashboard();
  const retry = <RefreshButton size="sm">Try Again</RefreshButton>;
  return (
    <>
      {health.database === 'down' ? (
        <Notice role="alert" tone="bad" title="The database is unreachable" action={retry}>
          The bot goes on filtering with the rules that it last read, and records violations when the database
          returns. Until then, changes cannot be saved.
        </Notice>
      ) : health.writes === 'failing' ? (
        <Notice role="alert" tone="bad" title="The database is not taking writes" action={retry}>
          The bot goes on deleting, and holds each violation and its punishment until it can be stored.
          Whoever runs this installation will find the cause, such as a full disk, in its log.
        </Notice>
      ) : (
        stale && (
          <Notice role="alert" tone="warn" title="This page may be out of date" action={retry}>
            {stale}
          </Notice>
        )
      )}
      {health.redis === 'down' && (
        <Notice role="alert" tone="warn" title="Redis is unreachable">
          Filtering goes on. Until Redis returns, changes take longer to reach the bot and live updates are
          late.
        </Notice>
      )}
      {health.waits.map((wait) => (
        <Notice
          key={wait.cause}
          role="alert"
          tone={holdsEverything(wait) ? 'bad' : 'warn'}
          title="Waiting for Discord"
        >
          {describeWait(wait)} It tries again at {formatTime(wait.until, SHORT_TIME, timeZone)}.
        </Notice>
      ))}
      {health.bot === 'down' && (
        <Notice role="alert" tone="bad" title="The bot is offline">
          Messages are not being filtered. When it reconnects, it checks what it missed and applies the
          changes made here. Whoever runs this installation can find the cause with <code>bleep doctor</code>.
        </Notice>
      )}
      {health.bot === 'partial' && (
        <Notice role="alert" tone="warn" title="Part of the bot is offline">
          Some shards are not connected to Discord, so messages in this server may not be filtered.
        </Notice>
      )}
    </>
  );
}
