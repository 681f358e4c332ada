import type { ExportedFile } from '@bleep/core';
import { z } from 'zod';
import { byId, noInput, repeatedParam, textParam } from './fields';
import { type Call, Download, operation } from './operation';

const omitting = z.object({ omit: repeatedParam });

const applying = omitting.extend({ preview_id: textParam });

const download = ({ name, text }: ExportedFile) => new Download(name, 'application/json', text);

const listBackups = async ({ core, guildId }: Call) => ({
  backups: await core.transfer.listBackups([guildId]),
});

/** The configuration as a file, and its backups. */
export const transferOperations = {
  exportConfig: operation({
    route: 'GET /config/export',
    input: noInput,
    access: 'manager',
    doc: { answer: 'A download, the same as `/exportconfig`' },
    run: async ({ core, guildId }) => download(await core.transfer.export(guildId)),
  }),
  previewConfig: operation({
    route: 'POST /config/preview',
    body: 'file',
    input: omitting,
    access: 'manager',
    readOnly: true,
    costly: true,
    doc: { answer: '`changes`, `missing`, `repaired`, `preview_id`' },
    run: ({ core, guildId, actor, bytes }, { omit }) =>
      core.transfer.preview(guildId, bytes, actor, { omit }),
  }),
  importConfig: operation({
    route: 'POST /config/import',
    body: 'file',
    input: applying,
    access: 'manager',
    costly: true,
    doc: {
      note: 'Takes a backup, then applies all or nothing. With a `preview_id`, it answers 409 if the changes are no longer those of that preview',
      answer: 'As for a preview, and `undo_id`',
    },
    run: ({ core, guildId, actor, bytes }, { omit, preview_id }) =>
      core.transfer.import(guildId, bytes, actor, { omit, previewId: preview_id }),
  }),
  backups: operation({
    route: 'GET /backups',
    input: noInput,
    access: 'manager',
    withoutBot: true,
    doc: { answer: '`backups: [{ id, guild_id, reason, created_at, expires_at }]`' },
    run: listBackups,
  }),
  backUp: operation({
    route: 'POST /backups',
    input: noInput,
    access: 'manager',
    costly: true,
    doc: { note: 'Takes one', answer: '`backups`' },
    async run(call) {
      await call.core.transfer.backUp(call.guildId);
      return listBackups(call);
    },
  }),
  openBackup: operation({
    route: 'GET /backups/:id',
    input: byId,
    access: 'manager',
    withoutBot: true,
    doc: { answer: 'A download. The one with reason `removal` stays 7 days after the bot is removed' },
    run: async ({ core, guildId }, { id }) => download(await core.transfer.openBackup(guildId, id)),
  }),
  previewBackup: operation({
    input: byId.extend(omitting.shape),
    access: 'manager',
    readOnly: true,
    costly: true,
    async run({ core, guildId, actor }, { id, omit }) {
      const backup = await core.transfer.openBackup(guildId, id);
      return core.transfer.preview(guildId, Buffer.from(backup.text), actor, { omit });
    },
  }),
  restoreBackup: operation({
    route: 'POST /backups/:id/restore',
    input: byId.extend(applying.shape),
    access: 'manager',
    costly: true,
    doc: { answer: 'As for an import' },
    run: ({ core, guildId, actor }, { id, omit, preview_id }) =>
      core.transfer.restoreBackup(guildId, id, actor, { omit, previewId: preview_id }),
  }),
};
