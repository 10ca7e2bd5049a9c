import { createReadStream } from 'node:fs';
import { decodeText } from '../core/text';
import { systemCode, UsageError } from './usage-error';

/** Far more than the longest move list needs. Endless input stops here. */
const MOST_BYTES = 4_000_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** The text of a file, or of standard input when there is no file or it is `-`. */
export async function readText(file = '-'): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES) break;
    }
  } catch (error) {
    const code = systemCode(error);
    throw new UsageError(`Cannot read ${JSON.stringify(file)}: ${CAUSES[code] ?? code}.`);
  }
  if (size > MOST_BYTES) throw new UsageError('The list is too long: the limits are 20,000 moves and 4 MB.');
  return decodeText(Buffer.concat(chunks));
}
