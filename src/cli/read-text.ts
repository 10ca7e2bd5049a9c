import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { createReadStream } from 'node:fs';
import { MOST_LAYOUT_LENGTH } from '../core/layout';
import { MOST_LIST_LENGTH } from '../review/solutions/list';
import { systemCode, UsageError } from './usage-error';

interface Limit {
  readonly mostBytes: number;
  readonly refusal: string;
}

/* Each is far more than any real one needs. Endless input stops here. */
export const MOVE_LIST: Limit = {
  mostBytes: MOST_LIST_LENGTH,
  refusal: 'The list is too long: the limits are 20,000 moves and 4 MB.',
};
export const LAYOUT: Limit = {
  mostBytes: MOST_LAYOUT_LENGTH,
  refusal: 'The layout is too long: the limit is 20 kB.',
};

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** The text of a file, or of standard input if it is `-`. */
export async function readText(file: string, { mostBytes, refusal }: Limit): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    const code = systemCode(error);
    throw new UsageError(`Cannot read ${JSON.stringify(file)}: ${CAUSES[code] ?? code}.`);
  }
  if (size > mostBytes) throw new UsageError(refusal);
  // A byte-order mark decides between UTF-16 and UTF-8, and is dropped.
  return legacyHookDecode(Buffer.concat(chunks));
}
