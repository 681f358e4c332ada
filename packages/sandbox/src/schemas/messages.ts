import { type APIEmbed, EmbedType } from 'discord-api-types/v10';
import { z } from 'zod';
import { snowflake, text, withoutNulls } from './common';
import { messageComponents } from './components';

const link = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const filled = (max: number) => text(1, max).refine((value) => value.trim() !== '', 'This field is required');

export const embedTexts = (embed: APIEmbed): string[] =>
  [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
    embed.footer?.text,
  ].filter((part) => part !== undefined);

export const embedSchema = z
  .object({
    title: text(0, 256).optional(),
    description: text(0, 4096).optional(),
    url: link.optional(),
    color: z.int().min(0).max(0xffffff).optional(),
    timestamp: z.iso.datetime({ offset: true }).optional(),
    footer: z.object({ text: filled(2048), icon_url: link.optional() }).optional(),
    author: z.object({ name: filled(256), url: link.optional(), icon_url: link.optional() }).optional(),
    image: z.object({ url: link }).optional(),
    thumbnail: z.object({ url: link }).optional(),
    fields: z
      .array(z.object({ name: filled(256), value: filled(1024), inline: z.boolean().default(false) }))
      .max(25)
      .optional(),
  })
  .refine(
    (embed) => embedTexts(embed).join('') || embed.image || embed.thumbnail,
    'An embed cannot be empty.',
  )
  .transform((embed): APIEmbed => ({ ...embed, type: EmbedType.Rich }));

const embeds = z
  .array(z.preprocess(withoutNulls, embedSchema))
  .max(10)
  .refine(
    (all) => [...all.flatMap(embedTexts).join('')].length <= 6000,
    'Embed size exceeds maximum size of 6000',
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (it) => !(['users', 'roles'] as const).some((kind) => it.parse?.includes(kind) && it[kind]?.length),
    'parse and a list of ids are mutually exclusive.',
  );

/** What the bot may send or edit. In an edit, a missing field stays and a null one is cleared. */
export const messageSchema = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: messageComponents.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().nonnegative().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
  attachments: z
    .array(
      z.object({
        id: z.coerce.string(),
        description: text(0, 1024).nullish(),
        is_spoiler: z.boolean().nullish(),
      }),
    )
    .max(10)
    .nullish(),
});

export type MessageBody = z.output<typeof messageSchema>;
