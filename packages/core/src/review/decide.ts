// A moderator's verdict on an item. Each is taken under a lock, so that of two answers only the first counts.
import type { Severity } from '@profanity/filter-engine';
import { readConfig, readSettings } from '../config/store';
import type { Context, Queryable } from '../context';
import { type Confirmed, confirmGuess, confirmMissed, type MissedMessage } from '../enforcement/confirm';
import { whoAndWhere } from '../enforcement/names';
import { requireViolation } from '../enforcement/read';
import { showStep } from '../enforcement/step';
import type { ListService } from '../lists/service';
import type { Appeals } from '../moderation/appeals';
import { announceViolation, lockViolation } from '../moderation/decision';
import { ERASED, eraseMember } from '../moderation/erase';
import type { PardonResult, Pardons } from '../moderation/pardon';
import { spellingsToAllow } from '../moderation/spellings';
import { lacksManageServer, managesServer, mayManage } from '../rights/actors';
import { type RankCheck, requireOthersCase } from '../rights/members';
import type { Visibility } from '../rights/visibility';
import type { RulesService } from '../rules/service';
import {
  type Actor,
  appealOf,
  awaitsReview,
  PRODUCT_NAME,
  type Punishment,
  Refusal,
  type ReviewKind,
  type Verdict,
  type Violation,
  type WordOffer,
} from '../shared';
import { storable } from '../support/validate';
import { announceItem, type ItemRow, notOpen, parseReviewId, requireItem, toStoredItem } from './items';
import { offersToAllow, offersToBlock } from './offers';
import type { StandingMessage } from './open';

export interface Answer {
  verdict: Verdict;
  /** For confirming a report. Default: `strong`. */
  severity?: Severity;
  /** For dismissing a doubtful match: its spellings are allowed too. */
  allow?: boolean;
}

/** A dismissal of an appeal or of a doubtful match is a pardon, and has a pardon's fields. */
export interface ReviewResult extends Partial<PardonResult> {
  kind: ReviewKind;
  verdict: Verdict;
  /** What its strikes earn. The bot takes these steps next. */
  punishments?: Punishment[];
  offers?: WordOffer[];
  /** A count of log entries. */
  erased?: number;
}

type Effects = Omit<ReviewResult, 'kind' | 'verdict'>;
type Decide = (guildId: string, id: string, answer: Answer, actor: Actor) => Promise<Effects>;

interface Parts {
  rules: RulesService;
  lists: ListService;
  visibility: Visibility;
  requireHigherRank: RankCheck;
  moderation: Pardons & Appeals;
}

const alreadyDecided = (by: string | null, verdict: Verdict) =>
  new Refusal('conflict', `${by} has already ${verdict}ed this.`);

export function createDecisions(context: Context, parts: Parts) {
  const { sql, bus, discord, now } = context;
  const { rules, lists, visibility, requireHigherRank, moderation } = parts;

  function requireOpenGuess(entry: Violation): void {
    if (entry.pardoned_at) throw alreadyDecided(entry.pardoned_by, 'dismiss');
    if (entry.confirmed_at) throw alreadyDecided(entry.confirmed_by, 'confirm');
    if (!awaitsReview(entry, now())) throw notOpen();
  }

  function requireOpenAppeal(entry: Violation): void {
    if (!entry.appealed_at) throw notOpen();
    if (appealOf(entry) === 'granted')
      throw new Refusal('conflict', `${entry.pardoned_by} has already granted this appeal.`);
  }

  function requireOpenItem({ verdict, decided_by, lapses_at }: ItemRow): void {
    if (verdict) throw alreadyDecided(decided_by, verdict);
    if (lapses_at <= now()) throw notOpen();
  }

  async function requireView(guildId: string, actor: Actor, channelId: string | null): Promise<void> {
    if (channelId && !(await visibility.canView(guildId, actor, channelId)))
      throw new Refusal(
        'forbidden',
        'You cannot view that channel, so another moderator has to decide this.',
      );
  }

  /** All that holding a text against a member needs, but for seeing it. */
  async function mayConfirm(guildId: string, actor: Actor, userId: string) {
    requireOthersCase(actor, userId);
    await requireHigherRank(guildId, actor, userId);
    const config = await readConfig(sql, guildId);
    if (config.settings.log_only)
      throw new Refusal(
        'conflict',
        `Log-only mode is on, so ${PRODUCT_NAME} removes nothing and gives no strikes.`,
      );
    return { actor, settings: config.settings, isManager: mayManage(config, actor) };
  }

  async function afterConfirming(guildId: string, actor: Actor, { violationId, punishments }: Confirmed) {
    await bus.publish({ type: 'steps_planned', guildId });
    const entry = await visibility.entryFor(
      guildId,
      actor,
      await requireViolation(sql, guildId, violationId),
    );
    return { entry, punishments };
  }

  const close = (tx: Queryable, rowId: string, verdict: Verdict, actor: Actor) => tx`
    update review_items set verdict = ${verdict}, decided_at = ${now()}, decided_by_id = ${actor.id},
      decided_by = ${storable(actor.name)}, span = null
    where id = ${rowId}`;

  async function lockItem(tx: Queryable, guildId: string, id: string): Promise<ItemRow> {
    await tx`select from review_items where id = ${parseReviewId(id).rowId} and guild_id = ${guildId} for update`;
    const row = await requireItem(tx, guildId, id);
    requireOpenItem(row);
    return row;
  }

  const appeal: Decide = async (guildId, id, { verdict }, actor) => {
    const { rowId } = parseReviewId(id);
    return verdict === 'confirm'
      ? moderation.declineAppeal(guildId, rowId, actor)
      : moderation.pardon(guildId, rowId, actor, { check: requireOpenAppeal });
  };

  const doubtful: Decide = async (guildId, id, { verdict, allow }, actor) => {
    const before = await requireViolation(sql, guildId, parseReviewId(id).rowId);
    requireOpenGuess(before);
    if (verdict === 'dismiss') {
      const forms = allow ? spellingsToAllow(await visibility.entryFor(guildId, actor, before)) : undefined;
      if (forms?.length === 0)
        throw new Refusal('invalid', 'That spelling cannot be allowed without allowing the word itself.');
      const options = { allow: forms, overrule: true, check: requireOpenGuess };
      const result = await moderation.pardon(guildId, before.id, actor, options);
      const config = await readConfig(sql, guildId);
      return { ...result, offers: mayManage(config, actor) ? offersToAllow(config, result.entry) : [] };
    }
    const confirmation = await mayConfirm(guildId, actor, before.user_id);
    await requireView(guildId, actor, before.channel_id);
    const confirmed = await sql.begin(async (tx) => {
      const stored = await lockViolation(tx, guildId, before);
      requireOpenGuess(stored.shown);
      return confirmGuess(context, tx, stored, confirmation);
    });
    await announceViolation(context, guildId, before.id);
    return afterConfirming(guildId, actor, confirmed);
  };

  const message: Decide = async (guildId, id, { verdict, severity }, actor) => {
    const row = await requireItem(sql, guildId, id);
    const { kind, user_id, username, user_avatar, channel_id, channel_name, message_id, word } = row;
    requireOpenItem(row);
    requireOthersCase(actor, user_id);
    await requireView(guildId, actor, channel_id);
    const confirmation = verdict === 'confirm' ? await mayConfirm(guildId, actor, user_id) : undefined;
    const offers = confirmation?.isManager ? await offersToBlock(context, lists, guildId, row) : [];
    const confirmed = await sql.begin(async (tx) => {
      await lockItem(tx, guildId, id);
      await close(tx, row.id, verdict, actor);
      if (!confirmation || !message_id) return undefined;
      const missed: MissedMessage = {
        guild_id: guildId,
        message_id,
        user_id,
        username,
        user_avatar,
        channel_id,
        channel_name: channel_name ?? '',
        thread: undefined,
        context: kind === 'retry' ? kind : 'report',
        words: word ? [word] : [],
        severity: row.severity && (severity ?? row.severity),
      };
      return confirmMissed(context, tx, missed, confirmation);
    });
    await announceItem(context, guildId, row.id);
    return confirmed ? { ...(await afterConfirming(guildId, actor, confirmed)), offers } : {};
  };

  const erasure: Decide = async (guildId, id, { verdict }, actor) => {
    if (!managesServer(actor)) throw lacksManageServer("decide on a member's data");
    const settings = await readSettings(sql, guildId);
    const { row, erased } = await sql.begin(async (tx) => {
      const row = await lockItem(tx, guildId, id);
      requireOthersCase(actor, row.user_id);
      await close(tx, row.id, verdict, actor);
      return {
        row,
        erased: verdict === 'confirm' ? await eraseMember(context, tx, guildId, row.user_id) : undefined,
      };
    });
    const nameless = erased === undefined ? {} : { user_id: guildId, username: ERASED, user_avatar: null };
    const item = { ...toStoredItem(row), ...nameless, verdict, decided_by: actor.name };
    await bus.publish({ type: 'review_changed', guildId, item });
    const { state, reason } = await discord.answerErasure(
      guildId,
      row.user_id,
      verdict === 'confirm',
      settings,
    );
    return { erased, told: showStep({ kind: 'dm', state: state === 'deferred' ? 'failed' : state, reason }) };
  };

  const DECIDE: Record<ReviewKind, Decide> = { appeal, doubtful, retry: message, report: message, erasure };

  return {
    async decide(guildId: string, id: string, answer: Answer, actor: Actor): Promise<ReviewResult> {
      const { kind } = parseReviewId(id);
      const { verdict, severity, allow } = answer;
      if (severity && !(verdict === 'confirm' && (kind === 'report' || kind === 'retry')))
        throw new Refusal('invalid', 'severity: is only for confirming a report or a retry');
      if (allow && !(verdict === 'dismiss' && kind === 'doubtful'))
        throw new Refusal('invalid', 'allow: is only for dismissing a doubtful match');
      return { kind, verdict, ...(await DECIDE[kind](guildId, id, answer, actor)) };
    },

    /** As confirming a report of it, for a moderator who has the message before them. It closes any open item. */
    async strikeMessage(standing: StandingMessage, severity: Severity, actor: Actor): Promise<ReviewResult> {
      const { guildId: guild_id, id: message_id, author, blamed } = standing;
      const confirmation = await mayConfirm(guild_id, actor, author.id);
      const names = await whoAndWhere(rules, await rules.require(guild_id), standing);
      const missed = { ...names, guild_id, message_id, words: [], severity: blamed ? severity : null };
      const { confirmed, open } = await sql.begin(async (tx) => {
        const [open] = await tx<{ id: string }[]>`
          select id from review_items
          where guild_id = ${guild_id} and message_id = ${message_id} and verdict is null for update`;
        if (open) await close(tx, open.id, 'confirm', actor);
        return {
          open,
          confirmed: await confirmMissed(context, tx, { ...missed, context: 'report' }, confirmation),
        };
      });
      if (open) await announceItem(context, guild_id, open.id);
      return { kind: 'report', verdict: 'confirm', ...(await afterConfirming(guild_id, actor, confirmed)) };
    },
  };
}
