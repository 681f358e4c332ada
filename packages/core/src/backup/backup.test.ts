import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readSchemaVersion, SCHEMA_VERSION } from '../storage/migrate';
import { ADMIN, connectShard, createTestCore, IDS, newId, TEST_DATABASES } from '../testing';
import { ownedNames } from './catalogue';
import { restoreBackup } from './restore';
import { writeBackup } from './write';

type TestCore = Awaited<ReturnType<typeof createTestCore>>;

const [OLD_KEY, NEW_KEY] = ['old'.repeat(11), 'new'.repeat(11)];
const AWKWARD = 'Zoë "the\\N" \t\r\n\u2028 {null} 🙂';
const guild = newId();

async function backUp({ database }: TestCore, secretKey: string): Promise<Buffer> {
  const output = new PassThrough();
  const [bytes] = await Promise.all([
    buffer(output),
    writeBackup(database, output, { secretKey, sandbox: false }),
  ]);
  return bytes;
}

/** Every row of every table that the database itself lists, less what is sealed anew on each restore. */
async function contents({ sql }: TestCore) {
  const tables = await sql`
    select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'schema_migrations'`;
  const all = {};
  for (const { name } of tables) {
    const rows = await sql`select (to_jsonb(t) - 'sealed')::text as row from ${sql(name)} t`;
    all[name] = rows.map(({ row }) => row).sort();
  }
  return all;
}

let source: TestCore;
let file: Buffer;
let text: string;

beforeAll(async () => {
  source = await createTestCore('embedded', { secretKey: OLD_KEY });
  const { core, offend, sql } = source;
  await core.guilds.joined([{ id: guild, name: AWKWARD, memberCount: 3 }]);
  await core.config.addWords(guild, 'blocked', ['zorblat', 'free nitro'], ADMIN);
  await core.transfer.backUp(guild);
  await core.saveFeedback({ guildId: guild, user: ADMIN, body: AWKWARD });
  await connectShard(core);
  await sql`
    insert into violations (guild_id, key, user_id, username, channel_name, words, severity, context, detection_ms, created_at)
    select ${guild}, n::text, '1', ${AWKWARD}, '', array[${AWKWARD}, 'NULL', ''], 'strong', 'message', 1.0 / n,
      ${core.now()}::timestamptz - n * interval '1.000001 seconds'
    from generate_series(1, 4500) n`;
  await offend(guild);
  // Its strike and its statistics remain, as after the log's 90 days.
  await sql`delete from violations where id = (select max(id) from violations)`;
  file = await backUp(source, OLD_KEY);
  text = gunzipSync(file).toString();
});
afterAll(() => source.close());

/** An edit with a checksum to match, as only a faulty writer would make. */
function forged(edit: (body: string) => string): string {
  const body = edit(text.slice(0, text.lastIndexOf('{"sha256"')));
  return `${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`;
}

it('knows every table and function that the migrations make', async () => {
  expect(ownedNames('table', SCHEMA_VERSION).sort()).toEqual(Object.keys(await contents(source)).sort());
  const functions = await source.sql`select proname from pg_proc where pronamespace = 'public'::regnamespace`;
  expect(ownedNames('function', SCHEMA_VERSION).sort()).toEqual(functions.map((row) => row.proname).sort());
});

for (const { kind, installed } of TEST_DATABASES) {
  describe.skipIf(!installed)(`restoring to ${kind}`, () => {
    let target: TestCore;
    beforeAll(async () => {
      target = await createTestCore(kind, { secretKey: NEW_KEY });
    });
    afterAll(() => target.close());

    async function restore(input: Buffer | string | Readable, options = {}) {
      // Spare connections of the test's own would pass for a running Bleep.
      if (kind === 'postgres') {
        await target.sql.close();
        const others = () => target.sql`select from pg_stat_activity where application_name = 'bleep'`;
        await expect.poll(others).toHaveLength(1);
      }
      const stream = input instanceof Readable ? input : Readable.from([Buffer.from(input)]);
      return restoreBackup(target.database, stream, {
        secretKey: NEW_KEY,
        sandbox: false,
        replace: true,
        ...options,
      });
    }

    it('carries every row exactly, and counts none twice', async () => {
      const { rows } = await restore(file, { replace: false });
      expect(rows).toMatchObject({ guilds: 1, violations: 4500, strikes: 1 });
      expect(await contents(target)).toEqual(await contents(source));
    });

    it('gives a database that goes on working, under another key', async () => {
      await restore(file);
      expect(await target.offend(guild)).toMatchObject({ id: '4502', strike_count: 2 });
      expect((await target.sql`select sum(violations)::int as n from log_counts`)[0].n).toBe(4501);
      const [saved] = await target.core.transfer.listBackups([guild]);
      expect((await target.core.transfer.openBackup(guild, saved.id)).text).toContain('free nitro');
      expect((await target.sql`select sealed from config_backups`)[0].sealed).not.toContain('nitro');
    });

    it("reads its own backup, and leaves another program's table alone", async () => {
      await restore(file);
      await target.sql`create table theirs as select 1 as n`;
      const own = await backUp(target, NEW_KEY);
      expect((await restore(own)).rows).not.toHaveProperty('theirs');
      expect(await contents(target)).toEqual({ ...(await contents(source)), theirs: ['{"n": 1}'] });
      await target.sql`drop table theirs`;
    });

    it('reads a backup that was unpacked and saved again on Windows', async () => {
      const saved = `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;
      for (const bytes of [Buffer.from(saved), Buffer.from(saved, 'utf16le')]) {
        expect((await restore(bytes)).rows.violations).toBe(4500);
      }
    });

    it('refuses what it cannot restore whole, and changes nothing', async () => {
      await restore(file);
      await target.offend(guild);
      const before = await contents(target);
      const refusals = [
        [file, { replace: false }, 'add --replace'],
        [file, { sandbox: true }, 'set its DISCORD_TOKEN'],
        ['', {}, 'not a Bleep backup'],
        ['{"version":1,"settings":{}}', {}, 'not a Bleep backup'],
        [Buffer.alloc(100_000), {}, 'not a Bleep backup'],
        [text.replace('"version":1', '"version":2'), {}, 'upgrade Bleep'],
        [text.replace(/"schema":\d+/, '"schema":9999'), {}, 'upgrade Bleep'],
        [file.subarray(0, -20), {}, 'damaged, edited or incomplete'],
        [text.slice(0, text.lastIndexOf('{"sha256"')), {}, 'damaged, edited or incomplete'],
        [text.replace('free nitro', 'free nitre'), {}, 'damaged, edited or incomplete'],
        [forged((body) => body.replace('"table":"feedback"', '"table":"pg_class"')), {}, 'damaged'],
        [forged((body) => body.replace('"member_count"', '"no such column"')), {}, 'damaged'],
        [forged((body) => body.replace('"3"', '"three"')), {}, 'damaged'],
      ];
      for (const [input, options, cause] of refusals)
        await expect(restore(input, options)).rejects.toThrow(cause);
      expect(await contents(target)).toEqual(before);
    });

    // Written by 2.1.0 at schema 4. Never regenerate it: add another beside it when the format changes.
    it('opens a backup of the first release', async () => {
      await restore(createReadStream(new URL('./fixtures/release-2.1.0.jsonl', import.meta.url)));
      const id = '1300000000000000001';
      expect(await readSchemaVersion(target.sql)).toBe(SCHEMA_VERSION);
      expect(await target.core.config.get(id)).toMatchObject({
        settings: { action_type: 'delete_timeout_kick' },
        custom_words: ['free nitro', 'zorblat'],
        bypass_roles: [IDS.trusted],
      });
      expect(await target.core.moderation.strikes(id, IDS.member)).toBe(3);
      const [saved] = await target.core.transfer.listBackups([id]);
      expect((await target.core.transfer.openBackup(id, saved.id)).text).toContain('zorblat');
      expect(await target.offend(id)).toMatchObject({ id: '4', strike_count: 4 });
    });
  });
}
