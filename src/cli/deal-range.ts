import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { parseDealNumber } from '../core/deal';
import { orUsageError, quote, UsageError } from './usage-error';

export interface DealRange {
  readonly first: number;
  readonly last: number;
}

export function parseDealRange(text: string): DealRange {
  const [, from = text, to = from] = /^([^-]+)-([^-]+)$/.exec(text) ?? [];
  const first = orUsageError(parseDealNumber(from));
  const last = orUsageError(parseDealNumber(to));
  if (first > last) throw new UsageError(`The range ${quote(text)} runs backwards. Write ${last}-${first}.`);
  return { first, last };
}

/** Prints as it goes, because a range can be far larger than memory, and stops if the reader leaves. */
export async function printEach(
  { first, last }: DealRange,
  describe: (deal: number) => string,
): Promise<void> {
  function* lines(): Generator<string> {
    for (let deal = first; deal <= last; deal++) yield `${describe(deal)}\n`;
  }
  await pipeline(Readable.from(lines(), { highWaterMark: 0 }), process.stdout, { end: false });
}
