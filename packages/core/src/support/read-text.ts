import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { checkFileSize, Refusal } from '../shared';

/** Rich text and PDF, which can do without the zero bytes that give other formats away. */
const DOCUMENT = /^(?:\{\\rtf|%PDF-)/;

/** Text as editors save it: UTF-8, UTF-16 with its mark, or Windows-1252. */
export const decodeText = (bytes: Uint8Array): string =>
  decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    transportLayerEncodingLabel: isUtf8(bytes) ? 'utf-8' : 'windows-1252',
  });

/** Refuses a file that is not plain text. */
export function readText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const text = decodeText(bytes);
  const cause = text.includes('\0')
    ? 'it holds zero bytes, as a spreadsheet, an archive or UTF-16 without its byte order mark does'
    : DOCUMENT.test(text) && 'it is a formatted document';
  if (cause) {
    throw new Refusal('invalid', `That file is not plain text: ${cause}. Save it as plain text (UTF-8).`);
  }
  // Old editors close a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

/** Copying out of a chat message brings its code fence along. */
export const withoutFences = (text: string) => text.replace(/^[ \t]*```\w*[ \t]*$/gm, '');
