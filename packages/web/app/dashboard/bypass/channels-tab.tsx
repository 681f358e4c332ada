import {
  CHANNEL_TYPES,
  type Channel,
  counted,
  findLevel,
  formatCount,
  LEVEL_NAMES,
  lineageIn,
  modeOf,
  PRODUCT_NAME,
} from '@bleep/core/shared';
import {
  CircleHelp,
  EyeOff,
  Folder,
  Hash,
  Image,
  type LucideIcon,
  Megaphone,
  MessagesSquare,
  Podcast,
  Spool,
  Volume2,
} from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Notice } from '../../components/ui/notice';
import type { ViewOf } from '../data/views.server';
import { PageHeader } from '../parts/page-header';
import { type BypassItem, BypassList } from './bypass-list';
import { LevelsPanel } from './levels-panel';

const { text, category, voice, announcement, stage, forum, media } = CHANNEL_TYPES;
const KINDS: Record<number, [icon: LucideIcon, name?: string]> = {
  [text]: [Hash],
  [category]: [Folder],
  [voice]: [Volume2, 'Voice chat'],
  [announcement]: [Megaphone, 'Announcements'],
  [stage]: [Podcast, 'Stage chat'],
  [forum]: [MessagesSquare, 'Forum'],
  [media]: [Image, 'Media'],
};

const MODES = { active: 'Filter active', log_only: 'Only logging', disabled: 'Filter off' };

export function ChannelsTab({ view }: { view: ViewOf<'channels'> }) {
  const { channels, bypassed: ids, settings } = view;
  const bypassed = new Set(ids);
  const byId = new Map<string | null, Channel>(channels.map((channel) => [channel.id, channel]));

  /** The channel itself, or the nearest one above it, whose exemption applies. */
  const exemptBy = (channel?: Channel): Channel | undefined =>
    channel && (bypassed.has(channel.id) ? channel : exemptBy(byId.get(channel.parent_id)));

  function levelOf({ id }: Channel): string {
    const level = findLevel(settings, lineageIn(channels, id));
    const source =
      level.source === 'server'
        ? 'from the server'
        : level.id === id
          ? 'set here'
          : `from ${byId.get(level.id)?.name}`;
    return `${LEVEL_NAMES[level.severity]}, ${source}`;
  }

  function item(channel: Channel): BypassItem {
    const [Icon, kind] = KINDS[channel.type] ?? [Spool, 'Thread'];
    const source = exemptBy(channel);
    const place =
      source && source !== channel ? `Exempt through ${source.name}` : byId.get(channel.parent_id)?.name;
    return {
      id: channel.id,
      name: channel.hidden ? channel.id : channel.name,
      mark: channel.hidden ? <EyeOff /> : <Icon />,
      detail: [
        kind ?? (channel.hidden && channel.type === category && 'Category'),
        place,
        !source && levelOf(channel),
      ]
        .filter(Boolean)
        .join(' · '),
      level: settings.channel_levels[channel.id],
      tag: source ? (
        <Badge tone="good">Filter bypassed</Badge>
      ) : channel.hidden ? (
        <Badge tone="warn">Not filtered</Badge>
      ) : (
        <Badge>{MODES[modeOf(settings)]}</Badge>
      ),
    };
  }

  const visible = channels.filter(({ hidden }) => !hidden);
  const groups = [
    { title: 'Text Channels', items: visible.filter(({ type }) => type === text).map(item) },
    {
      title: 'Categories',
      description: 'A category’s level or exemption covers everything in it, channels added later too.',
      items: visible.filter(({ type }) => type === category).map(item),
    },
    {
      title: 'Other Places with Chat',
      items: visible.filter(({ type }) => type !== text && type !== category).map(item),
    },
    {
      title: `Hidden from ${PRODUCT_NAME}`,
      description: `${PRODUCT_NAME} lacks View Channels in these, so Discord shows it neither their names nor their messages. /debugperms names them. Their settings are kept.`,
      items: channels.filter(({ hidden }) => hidden).map(item),
    },
    {
      title: 'No Longer Listed',
      description: 'Archived threads and deleted channels that are still exempt, or have a level.',
      items: [...new Set([...ids, ...Object.keys(settings.channel_levels)])]
        .filter((id) => !byId.has(id))
        .map((id) => ({ id, name: id, mark: <CircleHelp />, level: settings.channel_levels[id] })),
    },
  ];
  const places = channels.filter(({ type }) => type !== category);
  return (
    <>
      <PageHeader
        title="Channel Management"
        subtitle={`${formatCount(places.filter(exemptBy).length)} of ${counted(places.length, 'channel')} bypassed`}
      />
      <Notice tone="info">
        A <strong className="font-semibold">green</strong> toggle means filter bypass is allowed there, and in
        its threads. <strong className="font-semibold">Gray</strong> means the filter is active, at the
        nearest level that is set.
      </Notice>
      <LevelsPanel view={view} />
      <BypassList kind="channel" groups={groups} bypassed={bypassed} />
    </>
  );
}
