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
