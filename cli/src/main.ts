#!/usr/bin/env node
import { Command } from 'commander';
import { BUILD } from './build';
import type { InitOptions } from './commands/init';
import { reportFailure } from './exit';
import { keepHeapSmall } from './runtime/heap';

keepHeapSmall();

// React and Express choose their production builds by this, as they load.
process.env.NODE_ENV ||= 'production';

// Commands are imported when chosen, so that a bot process never loads the web app, nor --help anything.
const serve = () => import('./commands/serve');
const servers = () => import('./commands/servers');
const inbox = () => import('./commands/inbox');

const program = new Command('bleep')
  .description('A swear filter for Discord. Settings come from the environment or .env.')
  .version(BUILD)
  .showHelpAfterError('Run "bleep --help" for the commands.');

program
  .command('init')
  .description('connect to a Discord application: write .env, check it, and print the invite link')
  .option('--token <token>', "the bot's token (or set DISCORD_TOKEN, which other users cannot see)")
  .option('--client-secret <secret>', 'the OAuth2 client secret (or set DISCORD_CLIENT_SECRET)')
  .option('--public-url <url>', 'where people open the dashboard')
  .option('--privacy-contact <address>', 'an email or web address for the privacy page')
  .option('--force', 'change an existing .env without asking; its other settings stay')
  .action(async (options: InitOptions) => (await import('./commands/init')).init(options));

program
  .command('start')
  .description('run the bot and the web app; with no DISCORD_TOKEN, against a local sandbox')
  .action(async () => (await serve()).serve('start'));

program
  .command('web')
  .description('run the web app alone, as one of several processes')
  .action(async () => (await serve()).serve('web'));

program
  .command('bot')
  .description('run the bot alone, as one of several processes')
  .option('--shards <range/total>', 'the shards to run, such as 0-3/8 (default: all)')
  .action(async ({ shards }: { shards?: string }) => (await serve()).serve('bot', shards));

program
  .command('doctor')
  .description('check the configuration, database, Redis, token and intents')
  .option('--channel <id>', 'also try the bot in that channel: you type a code word, and it deletes it')
  .action(async (options: { channel?: string }) => (await import('./commands/doctor')).doctor(options));

const serversCommand = program
  .command('servers')
  .description('list the servers that the bot is in')
  .option('--json', 'print a line of JSON for each')
  .action(async (options: { json?: boolean }) => (await servers()).listServers(options));

serversCommand
  .command('leave')
  .description('make the bot leave a server')
  .argument('<id>', 'as "bleep servers" lists it')
  .action(async (id: string) => (await servers()).leaveServer(id));

program
  .command('backup')
  .description('write the whole database to a file; Bleep may be running')
  .argument(
    '[file]',
    'a new file, a folder/ for bleep-<time>.jsonl.gz (default: this one), or - for standard output',
  )
  .action(async (file?: string) => (await import('./commands/backup')).backup(file));

program
  .command('restore')
  .description('load a backup, all or nothing; Bleep must be stopped')
  .argument('<file>', 'a file that "bleep backup" wrote, or - for standard input')
  .option('--replace', 'delete what the database holds now')
  .option('--no-migrate', "leave it at the backup's schema, to go back to an earlier release")
  .action(async (file: string, options: { replace?: boolean; migrate: boolean }) =>
    (await import('./commands/restore')).restore(file, options),
  );

program
  .command('feedback')
  .description('print the newest feedback, as JSON lines')
  .action(async () => (await inbox()).printInbox('feedback'));

program
  .command('errors')
  .description('print the newest entries of the error log, as JSON lines')
  .action(async () => (await inbox()).printInbox('errors'));

// A reader that has gone, as `head` does, is no reason to die with work in hand.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

await program.parseAsync().catch(reportFailure);

// A library's stray timer must not keep a stopped process alive, but pipes are written asynchronously.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit();
