import { z } from 'zod';
import type { Gateway } from '../gateway/gateway';
import type { Traffic } from '../rest/traffic';
import { ControlError } from '../world/errors';
import type { World } from '../world/world';

export interface Context {
  world: World;
  gateway: Gateway;
  traffic: Traffic;
}

/** Something that a test or the page can do: one definition serves the method and the HTTP route. */
export type Control<Input, Output> = (context: Context, input: Input) => Output;

export function control<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (context: Context, input: z.output<z.ZodObject<Shape>>) => Output,
): Control<z.input<z.ZodObject<Shape>>, Output> {
  const schema = z.strictObject(shape);
  return (context, input) => {
    const result = schema.safeParse(input ?? {});
    if (result.success) return run(context, result.data as z.output<z.ZodObject<Shape>>);
    const problems = result.error.issues.map(({ path, message }) =>
      [path.join('.'), message].filter(Boolean).join(': '),
    );
    throw new ControlError(400, `${problems.join('; ')}.`);
  };
}

/** A name or an id. */
export const ref = z.string().min(1);

/** The guild's name or id; the first guild when it is left out. */
export const inGuild = { guild: ref.optional() };

export const fileSchema = z.strictObject({
  filename: z.string().min(1).max(1024),
  content: z.string().default(''),
  encoding: z.enum(['utf8', 'base64']).default('utf8'),
  contentType: z
    .string()
    .regex(/^[\w.+-]+\/[\w.+;= -]+$/)
    .optional(),
  title: z.string().optional(),
  description: z.string().max(1024).optional(),
  spoiler: z.boolean().optional(),
  delayMs: z.int().min(0).max(60_000).optional(),
  url: z.url({ hostname: /^127\.0\.0\.1$/, error: 'Give an address on 127.0.0.1' }).optional(),
});
