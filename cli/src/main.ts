#!/usr/bin/env node
import { PRODUCT_VERSION } from '@bleep/core/shared';
import { Command } from 'commander';
import { reportFailure } from './exit';
import { keepHeapSmall } from './runtime/heap';

keepHeapSmall();

// React and Express choose their production builds by this, as they load.
process.env.NODE_ENV ||= 'production';

// Commands are imported when chosen, so that a bot process never loads the web app, nor --help anything.
const serve = () => import('./commands/serve');
const inbox = () => import('./commands/inbox');

const program = new Command('bleep')
  .description('A swear filter for Discord. Settings come from the environment or .env.')
  .version(PRODUCT_VERSION)
  .showHelpAfterError('Run "bleep --help" for the commands.');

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

program
  .command('backup')
  .description('write the whole database to a file; Bleep may be running')
  .argument('[file]', 'a file that does not exist yet (default: bleep-<time>.jsonl.gz)')
  .action(async (file?: string) => (await import('./commands/backup')).backup(file));

program
  .command('restore')
  .description('load a backup, all or nothing; Bleep must be stopped')
  .argument('<file>', 'a file that "bleep backup" wrote')
  .option('--replace', 'delete what the database holds now')
  .action(async (file: string, options: { replace?: boolean }) =>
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
