import { z } from 'zod';
import { normalisePatterns } from '../rules/patterns';
import { type GuildConfig, hasParts, normaliseWords, PRODUCT_NAME, Refusal, tidyWord } from '../shared';
import { readText, withoutFences } from '../support/read-text';
import { validate } from '../support/validate';
import { parseJson } from './parse-json';
import { settingsPatchSchema, severitySchema } from './settings-schema';

const FORMAT = 'bleep-config';
const VERSION = 1;

export interface ExportedFile {
  name: string;
  text: string;
}

export function writeConfigFile(guildId: string, config: GuildConfig, at: Date): ExportedFile {
  const exported_at = at.toISOString();
  const file = { format: FORMAT, version: VERSION, guild_id: guildId, exported_at, ...config };
  return {
    name: `${FORMAT}-${guildId}-${exported_at.slice(0, 10)}.json`,
    text: `${JSON.stringify(file, null, 2)}\n`,
  };
}

const header = z.looseObject({
  format: z.literal(FORMAT),
  version: z.int('must be a whole number, without quotes').min(1),
});
const words = z.array(z.union([z.string(), z.number().transform(String)], { error: 'must be text' }));
/** Read as a map, because a record would drop the entry "__proto__". */
const grades = z.preprocess(
  (value) => (hasParts(value) ? new Map(Object.entries(value)) : value),
  z.map(z.string(), severitySchema, {
    error: 'must be an object of entries and severities',
  }),
);
const ids = z.array(z.string({ error: 'must be an id' }).trim().max(40));

/** A section or setting that the file leaves out stays as it is. */
const fileSchema = z.strictObject({
  ...header.shape,
  guild_id: z.string().optional(),
  exported_at: z.string().optional(),
  settings: settingsPatchSchema.optional(),
  custom_words: words.optional(),
  allowed_words: words.optional(),
  patterns: words.optional(),
  bypass_channels: ids.optional(),
  bypass_roles: ids.optional(),
  word_severities: grades.optional(),
  pattern_severities: grades.optional(),
});

export type ConfigFile = ReturnType<typeof readConfigFile>;

export function readConfigFile(bytes: Uint8Array) {
  const json = parseJson(withoutFences(readText(bytes)));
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
  const file = validate(fileSchema, json);
  return {
    ...file,
    custom_words: file.custom_words && normaliseWords(file.custom_words),
    allowed_words: file.allowed_words && normaliseWords(file.allowed_words),
    patterns: file.patterns && normalisePatterns(file.patterns),
    word_severities:
      file.word_severities &&
      Object.fromEntries([...file.word_severities].map(([word, grade]) => [tidyWord(word), grade])),
    pattern_severities: file.pattern_severities && Object.fromEntries(file.pattern_severities),
  };
}
