import { backupOwner } from '../config/backups';
import type { Cipher } from '../support/cipher';
import type { Row, TableHeading } from './format';

/*
 * `bleep backup` writes configuration backups opened, and they are sealed again on arrival, so that a restore
 * needs no key from a machine that may be lost. They tell no more than the settings and history beside them.
 * Sign-in tokens stay sealed: under another key their owners just sign in again.
 */

const OPENED = 'opened.';

type Convert = (value: string, owner: string) => string;

function converter({ table, columns }: TableHeading, convert: Convert): (row: Row) => Row {
  if (table !== 'config_backups') return (row) => row;
  const [sealed, guild] = [columns.indexOf('sealed'), columns.indexOf('guild_id')];
  return (row) => row.with(sealed, convert(row[sealed] ?? '', backupOwner(row[guild] ?? '')));
}

export const opener = (table: TableHeading, cipher: Cipher) =>
  converter(table, (value, owner) => {
    const text = cipher.open(value, owner);
    return text === undefined ? value : OPENED + text;
  });

export const sealer = (table: TableHeading, cipher: Cipher) =>
  converter(table, (value, owner) =>
    value.startsWith(OPENED) ? cipher.seal(value.slice(OPENED.length), owner) : value,
  );
