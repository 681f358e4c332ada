import { isDeepStrictEqual } from 'node:util';
import { type ImportPreview, LIMITS, RETENTION, Refusal, summarise } from '@bleep/core';
import type { Attachment } from 'discord.js';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';
import { describeChanges } from './settings';

const DOWNLOAD_MS = 30_000;

export const exportconfig: Handler<'exportconfig'> = async ({ core, guild }) => {
  const { name, text } = await core.transfer.export(guild.id);
  return {
    content: 'Here are the settings, words and bypasses. Load them with /importconfig.',
    files: [{ name, attachment: Buffer.from(text) }],
  };
};

async function download({ url, size }: Attachment): Promise<Uint8Array> {
  if (size > LIMITS.fileBytes) {
    throw new Refusal('too_large', `That file is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  }
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes)
    throw new Refusal('unavailable', 'That file could not be fetched from Discord. Attach it again.');
  return new Uint8Array(bytes);
}

/** Ids come first: a long list of changes must not push them out of the embed. */
function describe({ changes, missing, repaired }: ImportPreview): (string | false)[] {
  const lacking = missing.map(({ kind, id }) => `${kind} ${plain(id)}`);
  const mended = repaired.map(({ from, to }) => `${plain(from)} → ${to}`);
  return [
    lacking.length > 0 && `⚠️ Left out, because this server lacks them: ${summarise(lacking)}`,
    mended.length > 0 && `Rounded ids that were repaired: ${summarise(mended, 5)}`,
    ...describeChanges(changes),
  ];
}

function propose(call: Call, bytes: Uint8Array, preview: ImportPreview, title: string): Reply {
  if (!preview.changes.length) return card('That file changes nothing', describe(preview));
  return call.confirmations.offer(call, card(title, describe(preview), { color: 'warn' }), {
    label: 'Import',
    style: 'Danger',
    bytes: bytes.length,
    async accept(click) {
      const { core, guild, actor } = click;
      const current = await core.transfer.preview(guild.id, bytes);
      if (!isDeepStrictEqual(current, preview)) {
        return propose(click, bytes, current, 'The server has changed since. Import these changes instead?');
      }
      const applied = await core.transfer.import(guild.id, bytes, actor);
      const backup = `The dashboard keeps the old configuration as a backup for ${RETENTION.backupDays} days.`;
      return card('Configuration imported', [backup, ...describe(applied)], { color: 'good' });
    },
  });
}

export const importconfig: Handler<'importconfig'> = async (call, { file }) => {
  const bytes = await download(file);
  return propose(
    call,
    bytes,
    await call.core.transfer.preview(call.guild.id, bytes),
    'Import these changes?',
  );
};
