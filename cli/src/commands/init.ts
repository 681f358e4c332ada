import { resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { inviteUrl, SetupError, writeAtomically } from '@bleep/core';
import { findEnvFile, readEnvFile, readEnvText, withSettings } from '../config/env-file';
import { type VariableName, type Variables, variables } from '../config/variables';
import { type Application, readApplication } from '../discord/rest';
import { SERVER_MEMBERS } from '../doctor/discord';
import { createPrompts, type Prompts } from '../prompts';
import { doctor } from './doctor';

export interface InitOptions {
  token?: string;
  clientSecret?: string;
  publicUrl?: string;
  privacyContact?: string;
  force?: boolean;
}

type Given = Partial<Record<VariableName, string>>;

const HEADING = "# Bleep's settings. Keep this file private. docs/configuration.md describes the others.";
const CALLBACK = '/auth/discord/callback';
/** Where the token is sent. If the environment says so now, every later command must know it too. */
const DISCORD_ADDRESSES = ['DISCORD_URL', 'DISCORD_CDN_URL'] as const;

/** The value as Bleep will read it, or an error that names what is wrong with it. */
function check<Name extends VariableName>(name: Name, value: string | undefined): Variables[Name] {
  if (value && /[\s"'`]|^#/.test(value.replace(/^Bot\s+/i, '')))
    throw new SetupError(`${name} holds a space or a quote, so copy it again. Nothing was written.`);
  const { data, error } = variables.shape[name].safeParse(value || undefined);
  if (error) throw new SetupError(`${name} ${error.issues[0]?.message}. Nothing was written.`);
  return data as Variables[Name];
}

async function requireConsent({ ask }: Prompts, path: string): Promise<void> {
  const answer = await ask(`${path} exists. Change its Discord settings, and keep the rest? [y/N]`);
  if (!/^y(?:es)?$/i.test(answer ?? ''))
    throw new SetupError(`${path} was left as it is. To change it without being asked, add --force.`);
}

async function askSecret({ ask }: Prompts, what: string, where: string, flag: string): Promise<string> {
  const answer = await ask(`The ${what}, from the ${where} of the developer portal (hidden):`, {
    secret: true,
  });
  if (!answer)
    throw new SetupError(`The ${what} is needed, so type it or give it with ${flag}. Nothing was written.`);
  return answer;
}

function suggestPublicUrl({ redirect_uris }: Application, given: Given): string {
  const registered = redirect_uris?.find((uri) => uri?.endsWith(CALLBACK))?.slice(0, -CALLBACK.length);
  return given.PUBLIC_URL ?? registered ?? `http://localhost:${given.PORT ?? 3000}`;
}

/** A flag or the environment answers a question. With both secrets given so, nothing is asked. */
async function gather(prompts: Prompts, options: InitOptions, given: Given) {
  const { env } = process;
  const knownToken = options.token ?? env.DISCORD_TOKEN;
  const knownSecret = options.clientSecret ?? env.DISCORD_CLIENT_SECRET;
  const askOptional = async (question: string) =>
    knownToken && knownSecret ? undefined : prompts.ask(question);

  const token = check(
    'DISCORD_TOKEN',
    knownToken || (await askSecret(prompts, "bot's token", 'Bot page', '--token')),
  );
  const discordUrl = check('DISCORD_URL', given.DISCORD_URL);
  const application = await readApplication({ url: discordUrl, token: token ?? '' });
  console.log(`Discord knows it as ${JSON.stringify(application.name)}.`);
  const secret = knownSecret || (await askSecret(prompts, 'client secret', 'OAuth2 page', '--client-secret'));
  const suggested = suggestPublicUrl(application, given);
  const publicUrl =
    options.publicUrl ?? (await askOptional(`Where will people open the dashboard? [${suggested}]`));
  const contact =
    options.privacyContact ??
    (await askOptional(
      `An email or web address for questions about privacy [${given.PRIVACY_CONTACT ?? 'none'}]`,
    ));

  const settings: Given = {
    DISCORD_TOKEN: token,
    DISCORD_CLIENT_ID: application.id,
    DISCORD_CLIENT_SECRET: check('DISCORD_CLIENT_SECRET', secret),
    PUBLIC_URL: check('PUBLIC_URL', publicUrl || suggested),
    PRIVACY_CONTACT: check('PRIVACY_CONTACT', contact || given.PRIVACY_CONTACT),
    DISCORD_MEMBERS_INTENT:
      given.DISCORD_MEMBERS_INTENT ?? (application.flags & SERVER_MEMBERS.bits ? 'true' : undefined),
    ...Object.fromEntries(DISCORD_ADDRESSES.map((name) => [name, env[name]])),
  };
  return { settings, invite: inviteUrl({ discordUrl, clientId: application.id }) };
}

async function write(path: string, text: string): Promise<void> {
  await writeAtomically(path, (output) => finished(output.end(text))).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new SetupError(`${path} cannot be written (${code}), so run this in a folder of your own.`);
    },
  );
}

export async function init(options: InitOptions): Promise<void> {
  const existing = findEnvFile('.');
  const path = resolve(existing ?? '.env');
  const fromEnvironment = Object.entries(process.env).filter(([, value]) => value?.trim());
  const given = { ...readEnvFile('.'), ...Object.fromEntries(fromEnvironment) };
  const prompts = createPrompts();
  try {
    if (existing && !options.force) await requireConsent(prompts, path);
    const { settings, invite } = await gather(prompts, options, given);
    const chosen = Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
    await write(path, withSettings(existing ? readEnvText(path) : HEADING, chosen));
    console.log(`Wrote ${path}, which only you can read.\n`);
    // The doctor is to check what was written, whatever the environment said before.
    Object.assign(process.env, chosen);
    await doctor();
    const next = process.exitCode ? 'Mend what failed, and run "bleep doctor" again. Then run' : 'Run';
    console.log(`\n${next} "bleep start", and add the bot to a server with this link:\n\n  ${invite}\n`);
  } finally {
    prompts.close();
  }
}
