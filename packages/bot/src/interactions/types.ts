import type { Actor, Command, CommandName, ParametersOf } from '@bleep/core';
import type {
  APIModalInteractionResponseCallbackData,
  Attachment,
  Guild,
  GuildBasedChannel,
  User,
} from 'discord.js';
import type { Bot } from '../context';
import type { Button, Post } from '../discord/post';
import type { Translation } from '../translations';

/** Every answer is private to whoever asked. */
export interface Reply extends Post {
  files?: { name: string; attachment: Buffer }[];
}

/** A reply that is rewritten as some work goes on. The last of its `updates` stays. */
export interface ChangingReply extends Reply {
  updates?: AsyncIterable<Reply>;
}

export type Answer = ChangingReply | { modal: APIModalInteractionResponseCallbackData };

export interface Choice extends Pick<Button, 'label' | 'style'> {
  /** Gets the click's own call, whose rights were checked afresh. */
  accept(call: Call): Promise<ChangingReply>;
}

export interface Offer extends Choice {
  /** Up to three more choices beside the first. */
  others?: Choice[];
  /** Up to five more below. */
  secondRow?: Choice[];
  /** The label of the button that does nothing. */
  decline?: string;
  bytes?: number;
}

export interface Confirmations {
  /** Adds the buttons to a reply. */
  offer(call: Call, reply: Reply, offer: Offer): Reply;
  take(call: Call, token?: string): Offer;
}

export interface Caller extends Bot {
  user: User;
  /** For what a member may be told. Answers that only moderators get are in English. */
  t: Translation;
  confirmations: Confirmations;
  /** Counts a use of /testswear by someone who does not moderate. False once they have had their share. */
  takeTest(key: string): boolean;
}

/** A command, button or form that someone used in a server. */
export interface Call extends Caller {
  guild: Guild;
  channel?: GuildBasedChannel;
  actor: Actor;
}

interface OptionValues {
  string: string;
  integer: number;
  boolean: boolean;
  /** Its id. */
  channel: string;
  /** Its id. */
  role: string;
  /** `roleIds` is absent for someone who is not in the server. */
  user: { id: string; roleIds?: string[] };
  attachment: Attachment;
}

export type OptionValue = OptionValues[keyof OptionValues];

export type Options<Name extends CommandName> = {
  [P in ParametersOf<Name> as P['name']]:
    | (P extends { choices: infer Choices } ? keyof Choices : OptionValues[P['type']])
    | (P['required'] extends true ? never : undefined);
};

export type Handler<Name extends CommandName> = (call: Call, options: Options<Name>) => Promise<Answer>;

/** Who may do something: a catalogue entry's rule, or those who moderate. Anyone when undefined. */
export type Access = Command['permissions'] | 'moderators';

interface ControlInput {
  args: string[];
  /** A submitted form's texts, or as `value` a menu's choice; absent for a button. */
  fields?: Record<string, string>;
}

/** Handles the buttons and forms of one name. */
export type Control = {
  /** Whether the answer replaces the message that holds the button. */
  replaces?: true;
} & (
  | { access: Access; run(call: Call, input: ControlInput): Promise<Answer> }
  | { access: 'direct message'; run(caller: Caller, input: ControlInput): Promise<Answer> }
);
