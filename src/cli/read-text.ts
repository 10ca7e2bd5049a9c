import { createReadStream } from 'node:fs';
import { systemCode, UsageError } from './usage-error';

/** Far more than the longest move list needs. Endless input stops here. */
const MOST_BYTES = 4_000_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** Windows editors and PowerShell save UTF-16, with or without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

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
  const bytes = Buffer.concat(chunks);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
