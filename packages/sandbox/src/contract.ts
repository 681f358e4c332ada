import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { MessageReferenceType } from 'discord-api-types/v10';
import type { Exchange } from './world/model';

interface Body {
  $ref?: string;
  content?: Record<string, unknown>;
}

interface Operation {
  parameters?: { name: string; in: string }[];
  requestBody?: Body & { required?: boolean };
  responses: Record<string, Body>;
}

interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: { MessageReferenceType: { oneOf: object[] } } };
}

const BIT_SETS = ['allow', 'deny', 'default_member_permissions'];

/** The file types these bit sets as integers, while Discord's reference, and so discord.js, sends strings. */
function acceptStringBitSets(key: string, value: { type?: unknown } | null): unknown {
  const isInteger = BIT_SETS.includes(key) && [value?.type].flat().includes('integer');
  return isInteger ? { anyOf: [value, { type: 'string', pattern: '^\\d+$' }] } : value;
}

const pointer = (...keys: string[]) =>
  keys.map((key) => `/${encodeURIComponent(key.replaceAll('/', '~1'))}`).join('');

function createChecker(file: string): (exchange: Exchange) => string[] {
  const api: OpenApi = JSON.parse(readFileSync(file, 'utf8'), acceptStringBitSets);
  // The file leaves out the type of a forward, which Discord's reference and discord-api-types have.
  api.components.schemas.MessageReferenceType.oneOf.push({ const: MessageReferenceType.Forward });
  const ajv = new Ajv2020({ strict: false, logger: false, inlineRefs: false, validateSchema: false });
  addFormats(ajv);
  ajv.addSchema(api, 'discord');
  // Templates with fewer parameters come first, so that `/users/@me` wins over `/users/{user_id}`.
  const templates = Object.keys(api.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

  const validate = (what: string, location: string, value: unknown): string[] => {
    const check = ajv.getSchema(`discord${location}${pointer('content', 'application/json', 'schema')}`);
    if (!check) return [`${what} is JSON where Discord has none`];
    return check(value) ? [] : [`${what}: ${ajv.errorsText(check.errors?.slice(0, 6))}`];
  };

  return ({ method, path, query, body, status, response, injected }) => {
    const verb = method.toLowerCase();
    const template = templates.find(
      (it) => it.pattern.test(path) && api.paths[it.template]?.[verb],
    )?.template;
    const operation = template ? api.paths[template]?.[verb] : undefined;
    if (!template || !operation) return ['Discord has no such route'];
    const at = `#${pointer('paths', template, verb)}`;
    const problems = Object.keys(query)
      .filter((name) => !operation.parameters?.some((it) => it.in === 'query' && it.name === name))
      .map((name) => `unknown query parameter ${name}`);
    if (body !== undefined) problems.push(...validate('request', `${at}/requestBody`, body));
    else if (operation.requestBody?.required) problems.push('the request needs a body');
    if (injected) return problems;

    const key = [String(status), `${String(status)[0]}XX`].find((it) => it in operation.responses) ?? '';
    const answer = operation.responses[key];
    if (!answer) problems.push(`Discord never answers ${status}`);
    else if (response !== undefined)
      problems.push(...validate('answer', answer.$ref ?? `${at}/responses/${key}`, response));
    else if (answer.content || answer.$ref) problems.push('the answer needs a body');
    return problems;
  };
}

/** Where Discord's OpenAPI description is, if this run has one. */
export const openApiFile = process.env.DISCORD_OPENAPI || undefined;

let checker: ReturnType<typeof createChecker> | undefined;

/**
 * Checks requests and their answers against Discord's OpenAPI description, and lists each distinct
 * departure from it. Throws without `DISCORD_OPENAPI`: skip the test on `openApiFile`.
 */
export function contractViolations(exchanges: readonly Exchange[]): string[] {
  if (!openApiFile) throw new Error("Set DISCORD_OPENAPI to the path of Discord's OpenAPI description.");
  checker ??= createChecker(openApiFile);
  const check = checker;
  const lines = exchanges.flatMap((exchange) => {
    const route = `${exchange.method} ${exchange.path.replace(/\d{15,}|[\w-]{32,}/g, ':id')}`;
    return check(exchange).map((problem) => `${route}: ${problem}`);
  });
  return [...new Set(lines)];
}
