import { counted, STATS_RANGES } from '@bleep/core/shared';
import { Link } from '@remix-run/react';
import { buttonClass } from '../../components/ui/button';
import { Notice } from '../../components/ui/notice';
import { useDashboard, useIsManager, useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { GrantPermission } from '../parts/grant-permission';
import { PageHeader } from '../parts/page-header';
import { Segments } from '../parts/segments';
import { PardonsPanel, RecentPanel } from './activity-panels';
import { CatchUpPanel } from './catch-up-panel';
import { TopWordsPanel, TrendPanel } from './chart-panels';
import { OutcomesPanel } from './outcomes-panel';
import { PresetsPanel } from './presets-panel';
import { RANGES } from './ranges';
import { SetupDialog } from './setup-dialog';
import { StatCards } from './stat-cards';
import { UnreadPanel } from './unread-panel';

function Attention({ view: { problems, stats } }: { view: ViewOf<'overview'> }) {
  const tabUrl = useTabUrl();
  const { filter } = useDashboard();
  const button = buttonClass({ size: 'sm', className: 'sm:-my-1.5' });
  const isManager = useIsManager();
  const settings = isManager && (
    <Link to={tabUrl('settings')} className={button}>
      Open Settings
    </Link>
  );
  return (
    <>
      {filter?.enabled === false && (
        <Notice tone="warn" title="The filter is off, so nothing is being checked." action={settings} />
      )}
      {filter?.enabled && filter.logOnly && (
        <Notice
          tone="info"
          title="Log-only mode: violations are recorded, but nothing is deleted and nobody is punished."
          action={settings}
        />
      )}
      {problems === null && (
        <Notice
          tone="warn"
          title="Discord is not answering, so the bot's permissions could not be checked."
        />
      )}
      {problems?.map(({ level, message, cure, grant, channel_ids }) => (
        <Notice
          key={message}
          tone={level === 'error' ? 'bad' : 'warn'}
          title={message}
          action={
            isManager &&
            (grant ? (
              <GrantPermission names={[grant]} />
            ) : (
              channel_ids && (
                <Link to={tabUrl('channels')} className={button}>
                  Open Channels
                </Link>
              )
            ))
          }
        >
          {cure}
        </Notice>
      ))}
      {stats.open_appeals > 0 && (
        <Notice
          tone="info"
          title={`${counted(stats.open_appeals, 'violation has', 'violations have')} been appealed.`}
          action={
            <Link to={tabUrl('review')} className={button}>
              Review appeals
            </Link>
          }
        />
      )}
    </>
  );
}

export function OverviewTab({ view }: { view: ViewOf<'overview'> }) {
  const tabUrl = useTabUrl();
  return (
    <>
      <PageHeader
        title="Dashboard Overview"
        subtitle="Monitor your server's moderation activity and statistics"
      >
        <Segments
          label="Time range"
          items={STATS_RANGES.map((range) => ({
            to: tabUrl('overview', range === '24h' ? {} : { range }),
            label: RANGES[range].label,
            current: range === view.range,
          }))}
        />
      </PageHeader>
      <Attention view={view} />
      {view.presets && <PresetsPanel offer={view.presets} />}
      {view.setup && <SetupDialog setup={view.setup} />}
      <StatCards view={view} />
      <div className="grid gap-4 xl:grid-cols-3">
        <TrendPanel view={view} />
        <TopWordsPanel view={view} />
        <RecentPanel recent={view.recent} />
        <div className="min-w-0 space-y-4">
          <OutcomesPanel view={view} />
          <PardonsPanel view={view} />
        </div>
      </div>
      {view.unread.length > 0 && <UnreadPanel unread={view.unread} />}
      {view.catchUps.length > 0 && <CatchUpPanel catchUps={view.catchUps} />}
    </>
  );
}
