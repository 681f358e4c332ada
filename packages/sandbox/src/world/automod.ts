import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { type AutoModRule, compileRegex } from '../schemas/automod';
import type { Channel, Guild, User } from './model';
import { can } from './permissions';
import { BOT } from './seed';
import type { World } from './world';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const isInWord = (text: string, index: number) => WORD_CHARACTER.test(text[index] ?? '');

type Span = [start: number, end: number];

/** Where a keyword occurs, widened to whole words. A star at either end lets the word go on. */
function spansOf(keyword: string, text: string): Span[] {
  const stem = keyword.toLowerCase().replace(/^\*|\*$/g, '');
  const spans: Span[] = [];
  for (let at = stem ? text.indexOf(stem) : -1; at >= 0; at = text.indexOf(stem, at + 1)) {
    let [start, end] = [at, at + stem.length];
    if (!keyword.startsWith('*') && isInWord(text, start - 1)) continue;
    if (!keyword.endsWith('*') && isInWord(text, end)) continue;
    while (isInWord(text, start - 1)) start--;
    while (isInWord(text, end)) end++;
    spans.push([start, end]);
  }
  return spans;
}

const WORD = String.raw`[\p{L}\p{M}\p{Nd}\p{Pc}]`;
const EDGE = `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`;
const IN_EVERY_SCRIPT: Record<string, string> = { w: WORD, W: `[^${WORD}]`, b: EDGE, B: `(?!${EDGE})` };

/** Discord's \w and \b know every script, and RE2's only ASCII. Undefined where RE2 will do, or JavaScript cannot. */
function inEveryScript(pattern: string, text: string): RegExp | undefined {
  const widened = pattern.replace(/\\(.)/g, (escaped, name) => IN_EVERY_SCRIPT[name] ?? escaped);
  if (widened === pattern || !/\P{ASCII}/u.test(text)) return undefined;
  try {
    return new RegExp(widened, 'giv');
  } catch {
    return undefined;
  }
}

function regexSpansOf(pattern: string, text: string): Span[] {
  const widened = inEveryScript(pattern, text);
  if (widened)
    return Array.from(text.matchAll(widened), ({ 0: found, index }) => [index, index + found.length]);
  const spans: Span[] = [];
  for (const matcher = compileRegex(pattern).matcher(text); matcher.find(); )
    spans.push([matcher.start(), matcher.end()]);
  return spans;
}

function findKeyword({ trigger_metadata: lists }: AutoModRule, content: string) {
  const text = content.toLowerCase();
  const allowed = lists.allow_list.flatMap((entry) => spansOf(entry, text));
  const searches = [
    [lists.keyword_filter, spansOf],
    [lists.regex_patterns, regexSpansOf],
  ] as const;
  for (const [keywords, search] of searches) {
    for (const keyword of keywords) {
      const span = search(keyword, text).find(
        ([start, end]) => !allowed.some(([a, b]) => a <= start && end <= b),
      );
      if (span) return { keyword, matched: content.slice(...span) };
    }
  }
  return undefined;
}

function isExempt(guild: Guild, rule: AutoModRule, channel: Channel, author: User): boolean {
  const parent = guild.channels.find(({ id }) => id === channel.parentId);
  const places = [channel.id, channel.parentId, parent?.parentId];
  return (
    author.bot === true ||
    can(guild, author.id, 'ManageGuild') ||
    rule.exempt_channels.some((id) => places.includes(id)) ||
    rule.exempt_roles.some((id) => guild.members[author.id]?.roles.includes(id))
  );
}

/** Runs the guild's keyword rules and tells the bot. Returns the author's notice if the text is blocked. */
export function runAutoMod(world: World, channel: Channel, author: User, content: string, messageId: string) {
  const guild = world.guildOf(channel);
  if (!guild) return undefined;
  let notice: string | undefined;
  for (const rule of guild.autoModRules) {
    const hit = rule.enabled && !isExempt(guild, rule, channel, author) && findKeyword(rule, content);
    if (!hit) continue;
    const block = rule.actions.find((action) => action.type === 1);
    if (block) notice ??= block.metadata.custom_message ?? 'This content is blocked by this server.';
    if (!can(guild, BOT.id, 'ManageGuild')) continue;
    // Discord sends one event for each action of the rule.
    for (const action of rule.actions) {
      world.dispatch(guild, {
        name: 'AUTO_MODERATION_ACTION_EXECUTION',
        intent: Intent.AutoModerationExecution,
        withoutContent: { content: '', matched_content: '' },
        data: {
          guild_id: guild.id,
          channel_id: channel.id,
          user_id: author.id,
          // A blocked message never existed; a blocked edit belongs to one that does.
          message_id: block && !world.messages.has(messageId) ? undefined : messageId,
          rule_id: rule.id,
          rule_trigger_type: rule.trigger_type,
          action,
          content,
          matched_keyword: hit.keyword,
          matched_content: hit.matched,
        },
      });
    }
  }
  return notice;
}

export function ruleChanged(world: World, guild: Guild, rule: AutoModRule, change: string): void {
  const name = `AUTO_MODERATION_RULE_${change}`;
  const event = { name, data: { ...rule }, intent: Intent.AutoModerationConfiguration };
  world.changed(guild, can(guild, BOT.id, 'ManageGuild') ? event : undefined);
}
