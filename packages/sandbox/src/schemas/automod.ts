import { RE2JS } from 're2js';
import { z } from 'zod';
import { snowflake, text, withoutNulls } from './common';

const action = z.object({
  type: z.literal([1, 2, 3]),
  metadata: z
    .object({
      custom_message: text(0, 150).optional(),
      channel_id: snowflake.optional(),
      duration_seconds: z.int().min(1).max(2_419_200).optional(),
    })
    .default({}),
});

/** Like Discord's own engine, RE2 has no look-around and no back-references. */
export const compileRegex = (pattern: string) =>
  RE2JS.compile(RE2JS.translateRegExp(pattern), RE2JS.CASE_INSENSITIVE);

function compiles(pattern: string): boolean {
  try {
    return Boolean(compileRegex(pattern));
  } catch {
    return false;
  }
}

export const keywordLists = {
  keyword_filter: z.array(text(1, 60)).max(1000).default([]),
  regex_patterns: z.array(text(1, 260).refine(compiles, 'Invalid regex pattern')).max(10).default([]),
  allow_list: z.array(text(1, 60)).max(100).default([]),
};

/** A keyword rule, the only kind that the sandbox runs. */
export const ruleSchema = z.preprocess(
  withoutNulls,
  z.object({
    name: text(1, 100),
    event_type: z.literal(1),
    trigger_type: z.literal(1),
    actions: z.array(action).min(1).max(5),
    enabled: z.boolean().default(false),
    exempt_roles: z.array(snowflake).max(20).default([]),
    exempt_channels: z.array(snowflake).max(50).default([]),
    trigger_metadata: z.object(keywordLists),
  }),
);

export const MAX_KEYWORD_RULES = 6;

export type AutoModRule = z.output<typeof ruleSchema> & { id: string; guild_id: string; creator_id: string };
