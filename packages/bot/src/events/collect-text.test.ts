import { expect, it } from 'vitest';
import { collectText } from './collect-text';

const texts = (message) => collectText({ author: { bot: true }, ...message }, false).map(({ text }) => text);

it("reads an app's nested components, but not their ids or addresses", () => {
  const button = { type: 2, label: 'label', custom_id: 'id', url: 'https://example.com' };
  const section = { type: 9, components: [{ type: 10, content: 'text' }], accessory: button };
  expect(texts({ components: [{ type: 17, components: [section] }] })).toEqual(['text', 'label']);
});

it('tells a "rich" link preview from an embed that an app wrote', () => {
  const embeds = [{ type: 'rich', url: 'https://example.com', title: 'title' }];
  const content = 'see https://example.com';
  expect(texts({ embeds })).toEqual(['title']);
  expect(texts({ content, embeds })).toEqual([content]);
  expect(texts({ author: {}, message_snapshots: [{ message: { content, embeds } }] })).toEqual([content]);
});

it("never reads the embeds of a member's own message", () => {
  expect(texts({ author: {}, content: 'hello', embeds: [{ type: 'rich', title: 'title' }] })).toEqual([
    'hello',
  ]);
});

it("reads a menu's placeholder, but not a picture's, which is a hash", () => {
  const gallery = { type: 12, items: [{ media: { placeholder: 'fUCKAwD4d3eHh' }, description: 'cat' }] };
  const menu = { type: 3, custom_id: 'id', placeholder: 'pick one' };
  expect(texts({ components: [gallery, { type: 1, components: [menu] }] })).toEqual(['cat', 'pick one']);
});

it("leaves out what a proxy quotes, also in a forward, but not an app's embed that imitates it", () => {
  const embeds = [{ author: { name: 'Ann\u2004\u21a9\ufe0f' }, description: 'quoted', title: 'own' }];
  expect(texts({ author: { username: 'Alter' }, webhook_id: '1', embeds })).toEqual(['own', 'Alter']);
  expect(texts({ author: {}, message_snapshots: [{ message: { embeds } }] })).toEqual(['own']);
  expect(texts({ embeds })).toContain('quoted');
});
