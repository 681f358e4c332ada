import { LIMITS } from './product';
import { Refusal } from './refusal';

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new Refusal('too_large', `That file is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  }
}
