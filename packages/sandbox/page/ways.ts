import { act } from './api';
import { placeOf, type Scene } from './scene';

interface Way {
  label: string;
  /** What to type, where that is not a message. */
  hint?: string;
  send(scene: Scene, text: string): Promise<unknown>;
}

/** The ways in which the composer can send what is typed. */
export const WAYS = {
  message: {
    label: 'A message',
    send: (scene, content) => act('sendMessage', { ...placeOf(scene), content }),
  },
  split: {
    label: 'Split into messages',
    hint: 'Each word becomes a message: b i t c h',
    send: (scene, text) => act('sendSplit', { ...placeOf(scene), parts: text.trim().split(/\s+/) }),
  },
  file: {
    label: 'A text file',
    hint: 'The text of message.txt',
    send: (scene, content) =>
      act('sendMessage', { ...placeOf(scene), attachments: [{ filename: 'message.txt', content }] }),
  },
  thread: {
    label: "A thread's title",
    hint: 'The title of a new thread',
    send: (scene, name) =>
      act('createThread', { ...placeOf(scene), name }).then(({ id }) => scene.select({ channel: id })),
  },
  nickname: {
    label: 'A nickname',
    hint: 'Checked after /swearaction scan_nicknames:True',
    send: ({ guild, person }, nick) => act('editMember', { guild: guild.id, person: person.id, nick }),
  },
  app: {
    label: 'Through a personal app',
    hint: 'What the app is made to say',
    send: (scene, content) => act('sendAppReply', { ...placeOf(scene), content }),
  },
  proxy: {
    label: 'Through a proxy bot',
    send: (scene, content) => act('sendProxied', { ...placeOf(scene), content }),
  },
  webhook: {
    label: "A webhook's message",
    hint: 'What the webhook posts',
    send: (scene, content) => act('sendWebhookMessage', { channel: placeOf(scene).channel, content }),
  },
  webhookName: {
    label: "A webhook's name",
    hint: 'The name that the webhook posts under',
    send: (scene, name) =>
      act('sendWebhookMessage', { channel: placeOf(scene).channel, name, content: 'Hello!' }),
  },
} satisfies Record<string, Way>;

export type WayName = keyof typeof WAYS;

export const wayOf = (name: WayName): Way => WAYS[name];
