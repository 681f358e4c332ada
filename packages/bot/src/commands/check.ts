import {
  CONTEXT_LABELS,
  joinWording,
  LEVELS,
  LIMITS,
  MANAGERS,
  Refusal,
  type TextPart,
  tidyWord,
  type WordList,
} from '@bleep/core';
import { type APIMessage, ComponentType, Routes, userMention } from 'discord.js';
import { fetchMember, lineageOf, speakerOf, unknownUser } from '../discord/members';
import { explain, outcomeOf } from '../discord/outcomes';
import { buttonRow, controlId } from '../discord/post';
import { appIdsOf, installerOf, isBlameless, isMembersOwn, senderOf } from '../events/authors';
import { collectText, isReportable } from '../events/collect-text';
import { readTextFiles, textFilesOf } from '../events/text-files';
import { hasAccess } from '../interactions/access';
import { form } from '../interactions/replies';
import type { Call, Control, Reply } from '../interactions/types';
import { toStandingMessage } from '../text';
import { add } from './add-entries';
import { answerWith } from './review';
import { describeExplanation } from './testswear';

const PARTS_EXPLAINED = 5;
const MENU_OPTIONS = 25;
/** It must fit a control's id, beside the control's name. */
const PREFILL_LENGTH = 80;

const NO_TEXT: TextPart = { context: 'message', text: '' };

/** The parts worth explaining: those that offend, or else the first. */
async function partsToExplain(call: Call, message: APIMessage): Promise<TextPart[]> {
  const { core, guild } = call;
  const rules = await core.rules.require(guild.id);
  const source = { guildId: guild.id, user: unknownUser(call.user.id) };
  const inFiles = await readTextFiles(call, { source, files: textFilesOf(message), rules });
  const parts = [...collectText(message, false), ...inFiles.parts];
  const offending: TextPart[] = [];
  for (const part of parts)
    if (offending.length < PARTS_EXPLAINED && (await core.rules.mayOffend(rules, [part])))
      offending.push(part);
  return offending.length ? offending : [parts[0] ?? NO_TEXT];
}

/** The controls carry their words, so that nothing of the message is held here. */
function controlsFor(text: string, matched: string[]): NonNullable<Reply['components']> {
  const words =
    text.replace(/<[^>]*>|https?:\S+/g, ' ').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]{1,39}/gu) ?? [];
  const unmatched = [...new Set(words.map(tidyWord))].filter((word) => !matched.map(tidyWord).includes(word));
  const options = unmatched.slice(0, MENU_OPTIONS).map((word) => ({ label: word, value: word }));
  const toAllow = matched.find((typed) => typed.length <= PREFILL_LENGTH && !typed.includes('\n')) ?? '';
  const menu = {
    type: ComponentType.StringSelect,
    custom_id: controlId('word', 'blocked'),
    options,
  } as const;
  return [
    buttonRow(
      { id: controlId('word', 'blocked', ''), label: 'Block a word', style: 'Danger' },
      { id: controlId('word', 'allowed', toAllow), label: 'Allow a word', style: 'Success' },
    ),
    ...(options.length
      ? [
          {
            type: ComponentType.ActionRow as const,
            components: [{ ...menu, placeholder: 'Or pick one of its words to block' }],
          },
        ]
      : []),
  ];
}

function strikeButtons(message: APIMessage) {
  const { id } = message;
  const blamed = isMembersOwn(message);
  const others = blamed ? ['mild', 'severe'] : [];
  return buttonRow(
    { id: controlId('strike', id), label: blamed ? 'Remove and strike' : 'Remove', style: 'Danger' },
    ...others.map((severity) => ({ id: controlId('strike', id, severity), label: `As ${severity}` })),
  );
}

/** The command in a message's right-click menu. */
export async function checkMessage(call: Call, message: APIMessage): Promise<Reply> {
  const { core, client, guild, channel } = call;
  const installer = installerOf(message);
  const author = senderOf(message);
  const member =
    message.webhook_id && !installer ? undefined : await fetchMember(client.rest, guild.id, author.id);
  const situation = {
    kind: installer ? 'app_reply' : 'message',
    channelIds: channel ? lineageOf(channel) : [],
    speaker: member && speakerOf(guild, author.id, member.roles),
    appIds: appIdsOf(message),
    blamed: !author.bot && !isBlameless(message),
  } as const;

  const explained = await Promise.all(
    (await partsToExplain(call, message)).map(async (part) => ({
      ...part,
      explanation: await core.rules.explain(
        guild.id,
        [...part.text].slice(0, LIMITS.messageLength).join(''),
        situation,
      ),
    })),
  );
  const gravity = ({ explanation: { consequence } }: (typeof explained)[number]) =>
    consequence ? LEVELS.indexOf(consequence.severity) : -1;
  const { context, text, explanation } = explained.reduce((a, b) => (gravity(b) > gravity(a) ? b : a));
  const where =
    explanation.consequence && context !== 'message' && `Found in: ${CONTEXT_LABELS[context].toLowerCase()}`;
  const reply = describeExplanation(text, explanation, userMention(author.id), where);
  const matched = explanation.matches.map(({ start, end }) => text.slice(start, end));
  return {
    ...reply,
    components: [
      ...((await hasAccess(call, MANAGERS)) ? controlsFor(text, matched) : []),
      ...(isReportable(client, message) ? [strikeButtons(message)] : []),
    ],
  };
}

export const strike: Control = {
  access: 'moderators',
  async run(call, { args: [messageId = '', chosen] }) {
    const { core, guild, channel, actor } = call;
    const gone = new Refusal('not_found', 'That message has gone.');
    if (!channel) throw gone;
    const rest = call.rest({ priority: 'action', guildId: guild.id, retries: 1 });
    const message = (await rest.get(Routes.channelMessage(channel.id, messageId)).catch((error) => {
      const outcome = outcomeOf(error);
      if (outcome.state === 'skipped') throw gone;
      throw new Refusal('unavailable', `The message could not be read. ${joinWording(explain(outcome))}`);
    })) as APIMessage;
    const severity = LEVELS.find((one) => one === chosen) ?? 'strong';
    return answerWith(
      call,
      await core.review.strikeMessage(toStandingMessage(channel, message), severity, actor),
    );
  },
};

/** Its buttons open a form, and that or its menu gives the word. */
export const word: Control = {
  access: MANAGERS,
  async run(call, { args: [name, ...typed], fields }) {
    const list: WordList = name === 'allowed' ? 'allowed' : 'blocked';
    if (fields) return add(call, { list, content: fields.value ?? '' }, 'phrases');
    const verb = list === 'allowed' ? 'allow' : 'block';
    return form(controlId('word', list), `A word to ${verb}`, [
      {
        id: 'value',
        label: `Word or phrase to ${verb}`,
        value: typed.join(':') || undefined,
        maxLength: LIMITS.wordLength,
      },
    ]);
  },
};
