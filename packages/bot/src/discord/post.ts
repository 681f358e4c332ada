import { randomBytes } from 'node:crypto';
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  type APIMessage,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';

export type ButtonRow = APIActionRowComponent<APIButtonComponentWithCustomId>;

export interface Post {
  content?: string;
  embeds?: APIEmbed[];
  components?: ButtonRow[];
}

export const NO_PINGS = { parse: [] };

/** Discord posts a message once, however often a request with one nonce is repeated after a lost answer. */
export const newNonce = () => randomBytes(12).toString('hex');

export async function post(
  rest: REST,
  channelId: string,
  message: Post,
  { files, nonce = newNonce() }: { files?: RawFile[]; nonce?: string } = {},
) {
  const body = { ...message, nonce, enforce_nonce: true, allowed_mentions: NO_PINGS };
  return (await rest.post(Routes.channelMessages(channelId), { body, files })) as APIMessage;
}

export async function edit(rest: REST, channelId: string, messageId: string, message: Post): Promise<void> {
  const body = { ...message, allowed_mentions: NO_PINGS };
  await rest.patch(Routes.channelMessage(channelId, messageId), { body });
}

/** The router sends a button or form to the handler of this name, with the arguments that follow it. */
export type ControlName = 'confirm' | 'cancel' | 'page' | 'pardon' | 'allow' | 'appeal' | 'feedback';

export const controlId = (name: ControlName, ...args: (string | number)[]) => [name, ...args].join(':');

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
