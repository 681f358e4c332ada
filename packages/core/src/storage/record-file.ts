/*
 * JSON records in a file whose space is taken beforehand, so that they can be written on a full disk. A record
 * starts on a block, as a checksum, the JSON and a line break. Every other byte is zero.
 */
import { createHash } from 'node:crypto';
import { constants, writeSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { syncFolder } from './disk';

const BLOCK = 256;
const CHUNK = 256 * 1024;
const CHECKSUM_LENGTH = 8;

/** Where a record is. Both are whole blocks. */
export interface Slot {
  position: number;
  bytes: number;
}

const checksumOf = (json: string) =>
  createHash('sha256').update(json).digest('hex').slice(0, CHECKSUM_LENGTH);
const inBlocks = (bytes: number) => Math.ceil(bytes / BLOCK) * BLOCK;

/** Real writes, since a file that is only given a length takes no space. Gives the length that it got. */
async function reserve(handle: FileHandle, wanted: number): Promise<number> {
  const zeros = Buffer.alloc(CHUNK);
  let { size } = await handle.stat();
  try {
    while (size < wanted)
      size += (await handle.write(zeros, 0, Math.min(CHUNK, wanted - size), size)).bytesWritten;
  } catch (error) {
    if (!['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
  await handle.sync();
  return size - (size % BLOCK);
}

/** Each stretch of blocks that are in use. The file is seldom anything but zeros, so it is not read whole. */
async function* readStretches(
  handle: FileHandle,
  size: number,
): AsyncGenerator<{ position: number; bytes: Buffer }> {
  const chunk = Buffer.alloc(CHUNK);
  let blocks: Buffer[] = [];
  let position = 0;
  for (let start = 0; start < size; start += CHUNK) {
    const { bytesRead } = await handle.read(chunk, 0, Math.min(CHUNK, size - start), start);
    for (let offset = 0; offset < bytesRead; offset += BLOCK) {
      const isUsed = chunk[offset] !== 0;
      if (isUsed && !blocks.length) position = start + offset;
      if (isUsed) blocks.push(Buffer.from(chunk.subarray(offset, offset + BLOCK)));
      else if (blocks.length) {
        yield { position, bytes: Buffer.concat(blocks) };
        blocks = [];
      }
    }
  }
  if (blocks.length) yield { position, bytes: Buffer.concat(blocks) };
}

/** Undefined for one that a power cut tore. Such a one was never synced, or was being wiped. */
function parse<Item>(bytes: Buffer): { record: Item; bytes: number } | undefined {
  const end = bytes.indexOf('\n');
  const json = bytes.toString('utf8', CHECKSUM_LENGTH, end);
  if (end < 0 || bytes.toString('latin1', 0, CHECKSUM_LENGTH) !== checksumOf(json)) return undefined;
  return { record: JSON.parse(json), bytes: inBlocks(end + 1) };
}

/** Creates it, or lengthens it to `wanted` as far as the disk allows. */
export async function openRecordFile<Item>(path: string, wanted: number) {
  const handle = await open(path, constants.O_RDWR | constants.O_CREAT, 0o600);
  const size = await reserve(handle, wanted);
  syncFolder(dirname(path));
  /** A byte for each block: 1 while it is in use. */
  const used = Buffer.alloc(size / BLOCK);
  let freeBytes = size;
  let isClosed = false;
  let syncing: Promise<unknown> = Promise.resolve();
  let nextSync: Promise<boolean> | undefined;

  function mark({ position, bytes }: Slot, isUsed: boolean): void {
    used.fill(isUsed ? 1 : 0, position / BLOCK, (position + bytes) / BLOCK);
    freeBytes += isUsed ? -bytes : bytes;
  }

  /** At once, so that the writes keep their order. They only reach the system's cache. */
  function put(bytes: Buffer, position: number): boolean {
    try {
      return !isClosed && writeSync(handle.fd, bytes, 0, bytes.length, position) === bytes.length;
    } catch {
      return false;
    }
  }

  /** False if the disk failed. All who ask while one sync runs share the next. */
  function sync(): Promise<boolean> {
    nextSync ??= syncing.then(() => {
      nextSync = undefined;
      return handle.datasync().then(
        () => true,
        () => false,
      );
    });
    syncing = nextSync;
    return nextSync;
  }

  const found: { record: Item; slot: Slot }[] = [];
  for await (const { position, bytes } of readStretches(handle, size)) {
    for (let offset = 0; offset < bytes.length; ) {
      const parsed = parse<Item>(bytes.subarray(offset));
      const slot = { position: position + offset, bytes: parsed?.bytes ?? BLOCK };
      if (parsed) {
        found.push({ record: parsed.record, slot });
        mark(slot, true);
      } else put(Buffer.alloc(BLOCK), slot.position);
      offset += slot.bytes;
    }
  }

  return {
    bytes: size,
    /** What it held when it was opened. */
    found,
    freeBytes: () => freeBytes,
    sync,

    /** Undefined if there is no room. It is safe only after a `sync`. */
    write(record: Item): Slot | undefined {
      const json = JSON.stringify(record);
      const line = Buffer.from(`${checksumOf(json)}${json}\n`);
      const bytes = inBlocks(line.length);
      const position = used.indexOf(Buffer.alloc(bytes / BLOCK)) * BLOCK;
      if (position < 0 || !put(Buffer.concat([line], bytes), position)) return undefined;
      const slot = { position, bytes };
      mark(slot, true);
      return slot;
    },

    wipe(slot: Slot): void {
      put(Buffer.alloc(slot.bytes), slot.position);
      mark(slot, false);
      void sync();
    },

    async close(): Promise<void> {
      isClosed = true;
      await sync();
      await handle.close();
    },
  };
}
