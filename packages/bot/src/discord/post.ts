import { createHash, randomUUID } from 'node:crypto';
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIDMChannel,
  type APIEmbed,
  type APIMessage,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  type RawFile,
  Routes,
} from 'discord.js';
import type { Rest } from './api';

export type ButtonRow = APIActionRowComponent<APIButtonComponentWithCustomId>;

export interface Post {
  content?: string;
  embeds?: APIEmbed[];
  components?: APIActionRowComponent<APIButtonComponentWithCustomId | APIStringSelectComponent>[];
}

export const NO_PINGS = { parse: [] };

/** Discord posts a message once, however often a request with one nonce is repeated after a lost answer or a crash. */
export const nonceFor = (...names: string[]) =>
  createHash('sha256').update(names.join()).digest('hex').slice(0, 24);

export async function post(
  rest: Rest,
  channelId: string,
  message: Post,
  { files, nonce = nonceFor(randomUUID()) }: { files?: RawFile[]; nonce?: string } = {},
) {
  const body = { ...message, nonce, enforce_nonce: true, allowed_mentions: NO_PINGS };
  return (await rest.post(Routes.channelMessages(channelId), { body, files })) as APIMessage;
}

export async function postDirect(
  rest: Rest,
  userId: string,
  message: Post,
  options?: Parameters<typeof post>[3],
) {
  const channel = (await rest.post(Routes.userChannels(), {
    body: { recipient_id: userId },
  })) as APIDMChannel;
  await post(rest, channel.id, message, options);
}

export async function edit(rest: Rest, channelId: string, messageId: string, message: Post): Promise<void> {
  const body = { ...message, allowed_mentions: NO_PINGS };
  await rest.patch(Routes.channelMessage(channelId, messageId), { body });
}

/** The router sends a button or form to the handler of this name, with the arguments that follow it. */
export type ControlName =
  | 'confirm'
  | 'cancel'
  | 'page'
  | 'pardon'
  | 'allow'
  | 'appeal'
  | 'decline'
  | 'lift'
  | 'feedback'
  | 'word'
  | 'review'
  | 'strike'
  | 'stop'
  | 'erasure';

export const controlId = (name: ControlName, ...args: (string | number)[]) => [name, ...args].join(':');

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

export interface Button {
  id: string;
  label: string;
  style?: 'Primary' | 'Secondary' | 'Success' | 'Danger';
  disabled?: boolean;
}

export function buttonRow(...buttons: Button[]): ButtonRow {
  return {
    type: ComponentType.ActionRow,
    components: buttons.map(({ id, label, style = 'Secondary', disabled }) => ({
      type: ComponentType.Button,
      custom_id: id,
      label,
      style: ButtonStyle[style],
      disabled,
    })),
  };
}
