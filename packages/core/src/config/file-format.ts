import { z } from 'zod';
import {
  contentOf,
  type GuildConfig,
  headingOf,
  LIMITS,
  type ListContent,
  mapScope,
  type NamedList,
  noContent,
  PRODUCT_NAME,
  Refusal,
  tidyListName,
} from '../shared';
import { readText, withoutFences } from '../support/read-text';
import { validate } from '../support/validate';
import { contentShape, normaliseContent } from './content-schema';
import { parseJson } from './parse-json';
import { settingsPatchSchema } from './settings-schema';

const FORMAT = 'bleep-config';
const VERSION = 1;
export const LIST_FORMAT = { format: 'bleep-list', version: 1 } as const;

export interface ExportedFile {
  name: string;
  text: string;
}

export const withoutId = (list: NamedList) => ({ ...headingOf(list), ...contentOf(list) });

/** One list's entries, which import as any word list does. A scope means nothing in another server. */
export function writeListFile(name: string, list: ListContent): ExportedFile {
  const file = { ...LIST_FORMAT, name, ...contentOf(list) };
  return {
    name: `${LIST_FORMAT.format}-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`,
    text: `${JSON.stringify(file, null, 2)}\n`,
  };
}

export function writeConfigFile(guildId: string, config: GuildConfig, at: Date): ExportedFile {
  const exported_at = at.toISOString();
  const lists = config.lists.map(withoutId);
  const file = { format: FORMAT, version: VERSION, guild_id: guildId, exported_at, ...config, lists };
  return {
    name: `${FORMAT}-${guildId}-${exported_at.slice(0, 10)}.json`,
    text: `${JSON.stringify(file, null, 2)}\n`,
  };
}

const header = z.looseObject({
  format: z.literal(FORMAT),
  version: z.int('must be a whole number, without quotes').min(1),
});
const ids = z.array(z.string({ error: 'must be an id' }).trim().max(40));

const listSchema = z.strictObject({
  name: z.string({ error: 'must be text' }),
  only_channels: ids.max(LIMITS.scope).optional(),
  except_channels: ids.max(LIMITS.scope).optional(),
  except_roles: ids.max(LIMITS.scope).optional(),
  ...contentShape,
});

/** A section or setting that the file leaves out stays as it is. */
const fileSchema = z.strictObject({
  ...header.shape,
  guild_id: z.string().optional(),
  exported_at: z.string().optional(),
  settings: settingsPatchSchema.optional(),
  ...contentShape,
  bypass_channels: ids.optional(),
  bypass_roles: ids.optional(),
  lists: z.array(listSchema).max(LIMITS.lists, `must be at most ${LIMITS.lists} lists`).optional(),
});

export type ConfigFile = ReturnType<typeof readConfigFile>;

export function readConfigFile(bytes: Uint8Array) {
  const json = parseJson(withoutFences(readText(bytes)));
  if (Object(json).format === LIST_FORMAT.format)
    throw new Refusal(
      'invalid',
      'That is one exported list. Import it on the Words tab, or with /importwords.',
    );
  if (!header.pick({ format: true }).safeParse(json).success) {
    throw new Refusal(
      'invalid',
      `That is not a ${PRODUCT_NAME} configuration: it lacks "format": "${FORMAT}". Use a file from /exportconfig.`,
    );
  }
  const { version } = validate(header, json);
  if (version > VERSION) {
    throw new Refusal(
      'invalid',
      `That file has format version ${version}, and this ${PRODUCT_NAME} reads up to ${VERSION}. Upgrade it first.`,
    );
  }
  const { settings, bypass_channels, bypass_roles, lists, ...main } = validate(fileSchema, json);
  return {
    settings,
    bypass_channels,
    bypass_roles,
    main: normaliseContent(main),
    lists: lists?.map((list) => ({
      name: tidyListName(list.name),
      ...mapScope((field) => list[field] ?? []),
      ...noContent(),
      ...normaliseContent(list),
    })),
  };
}
