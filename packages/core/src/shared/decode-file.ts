import { LIMITS } from './product';
import { Refusal } from './refusal';

/** Bytes 0x80 to 0x9F. Some Node releases decode the "windows-1252" label as Latin-1, which lacks them. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.length % 2) return undefined;
  // Without a mark, the zero high bytes of letters, spaces and line ends give the order away.
  const end = bytes.findLastIndex((byte) => byte !== 0) + 1;
  let lean = 0;
  for (let index = 0; index < Math.min(end, 4096); index++) {
    if (bytes[index] === 0) lean += index % 2 ? 1 : -1;
  }
  if (lean === 0) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeLine(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

/** Line by line, so that a list pasted together from UTF-8 and Windows-1252 files reads whole. */
function decodeBytes(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  let decoded = '';
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    decoded += decodeLine(bytes.subarray(start, end));
    start = end;
  }
  return decoded;
}

/** Reads a text file as people save it: UTF-8 or UTF-16 with or without a mark, or Windows-1252. */
export function decodeFile(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Refusal('too_large', `That file is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  }
  const order = utf16Order(bytes);
  const text = (order ? new TextDecoder(order).decode(bytes) : decodeBytes(bytes)).replaceAll('\ufeff', '');
  // Old editors close a file with Ctrl-Z or pad it with zeros.
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  const content = text.slice(0, end);
  if (/[^\P{Cc}\s\x85]/u.test(content) || content.startsWith('{\\rtf')) {
    throw new Refusal('invalid', 'That file is not plain text. Save it as plain text (UTF-8) and try again.');
  }
  return content;
}
