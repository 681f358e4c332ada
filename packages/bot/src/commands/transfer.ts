import { type ImportPreview, isRefusal, RETENTION, summarise } from '@bleep/core';
import { download } from '../discord/download';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';
import { review } from './impact';
import { describeChanges } from './settings';
import { withUndo } from './undo';

export const exportconfig: Handler<'exportconfig'> = async ({ core, guild }) => {
  const { name, text } = await core.transfer.export(guild.id);
  return {
    content: 'Here are the settings, words and bypasses. Load them with /importconfig.',
    files: [{ name, attachment: Buffer.from(text) }],
  };
};

/** Ids come first: a long list of changes must not push them out of the embed. */
function describe({ changes, missing, repaired }: ImportPreview): (string | false)[] {
  const lacking = missing.map(({ kind, id }) => `${kind} ${plain(id)}`);
  const corrections = repaired.map(({ from, to }) => `${plain(from)} → ${to}`);
  return [
    lacking.length > 0 && `⚠️ Left out, because this server lacks them: ${summarise(lacking)}`,
    corrections.length > 0 && `Rounded ids that were repaired: ${summarise(corrections, 5)}`,
    ...describeChanges(changes),
  ];
}

interface Upload {
  bytes: Uint8Array;
  /** Blocked entries that the admin left out. */
  omit: string[];
}

const previewOf = ({ core, guild, actor }: Call, { bytes, omit }: Upload) =>
  core.transfer.preview(guild.id, bytes, actor, { omit });

async function apply(call: Call, upload: Upload, previewId: string): Promise<Reply> {
  const { core, guild, actor } = call;
  try {
    const applied = await core.transfer.import(guild.id, upload.bytes, actor, {
      omit: upload.omit,
      previewId,
    });
    const backup = `The dashboard keeps the old configuration as a backup for ${RETENTION.backupDays} days.`;
    return withUndo(
      call,
      card('Configuration imported', [backup, ...describe(applied)], { color: 'good' }),
      applied.undo_id,
    );
  } catch (error) {
    if (!isRefusal(error) || error.code !== 'conflict') throw error;
    return propose(
      call,
      upload,
      await previewOf(call, upload),
      'The server has changed since. Import these changes instead?',
    );
  }
}

function propose(call: Call, upload: Upload, preview: ImportPreview, title = 'Import these changes?'): Reply {
  if (!preview.changes.length) return card('That file changes nothing', describe(preview));
  return review(call, {
    title,
    lines: [],
    details: describe(preview),
    impact: preview,
    label: 'Import',
    bytes: upload.bytes.length,
    accept: (click) => apply(click, upload, preview.preview_id),
    async leaveOut(click, entries) {
      const rest = { ...upload, omit: [...upload.omit, ...entries] };
      return propose(click, rest, await previewOf(click, rest));
    },
  });
}

export const importconfig: Handler<'importconfig'> = async (call, { file }) => {
  const upload = { bytes: await download(call, file), omit: [] };
  return propose(call, upload, await previewOf(call, upload));
};
