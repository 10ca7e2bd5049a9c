import * as v from 'valibot';
import { recordSchema, type GameRecord } from '../play/record';

/* A list of moves is stored as one string, which a browser reads back far faster than an array. */

export const packedMoves = (separator: string): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((text) => (text === '' ? [] : text.split(separator))),
  );

export const storedSchema = v.object({ ...recordSchema.entries, steps: packedMoves(',') });

export const packRecord = <T extends GameRecord>(record: T): Omit<T, 'steps'> & { steps: string } => ({
  ...record,
  steps: record.steps.join(','),
});

export const packFacts = <T extends { line: readonly string[] }>(
  facts: T,
): Omit<T, 'line'> & { line: string } => ({ ...facts, line: facts.line.join(' ') });
