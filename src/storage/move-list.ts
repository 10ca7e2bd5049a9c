import * as v from 'valibot';
import { recordSchema, type GameRecord } from '../play/record';

/* A list of moves is stored as one string, which a browser reads back far faster than an array. */

export const packedMoves = (separator: string): v.GenericSchema<string, string[]> =>
  v.pipe(
    v.string(),
    v.transform((text) => (text === '' ? [] : text.split(separator))),
  );

/** Also reads the array that version 1 of the database stored. */
export const moveList = (separator: string): v.GenericSchema<unknown, string[]> =>
  v.union([packedMoves(separator), v.array(v.string())]);

export const storedSchema = v.object({ ...recordSchema.entries, steps: moveList(',') });

export const packRecord = <T extends GameRecord>(record: T): Omit<T, 'steps'> & { steps: string } => ({
  ...record,
  steps: record.steps.join(','),
});

export const packFacts = <T extends { line: readonly string[] }>(
  facts: T,
): Omit<T, 'line'> & { line: string } => ({ ...facts, line: facts.line.join(' ') });
