import * as v from 'valibot';
import { LAST_PRO_DEAL } from '../core/deal';
import { PLAYER_ID } from '../relay/topics';
import { MOST_LINE_LENGTH } from './line-code';
import { nameSchema } from './name';

/* What one player says about themselves. Other versions of the app read it: see docs/race-protocol.md. */

/** The latest version that this app reads. `versionFor` says which it writes. */
export const PROTOCOL = 2;
export const SEATS = 12;

/** A document, and so the tally, keeps this many of the latest rounds. */
export const MOST_ROUNDS = 20;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const MOST_COUNT = 2 ** 31;
const count = between(0, MOST_COUNT);

/** Someone else's count may be at its bound, and one more would spoil this player's own document. */
export const nextAfter = (counts: readonly number[]): number =>
  Math.min(MOST_COUNT, Math.max(0, ...counts) + 1);

const playerId = v.pipe(v.string(), v.regex(PLAYER_ID));

const MOST_MINUTES = 1440;

const termsSchema = v.object({
  game: v.pipe(v.string(), v.maxLength(40)),
  minutes: between(1, MOST_MINUTES),
  undo: v.boolean(),
  /** Whether the first to finish wins. Otherwise the fewest moves do. */
  timed: v.optional(v.boolean()),
});

const startSchema = v.object({
  ...termsSchema.entries,
  round: count,
  deal: between(1, LAST_PRO_DEAL),
  roster: v.pipe(v.array(playerId), v.maxLength(SEATS)),
  /** By its author's clock. */
  at: between(0, Number.MAX_SAFE_INTEGER),
});

const entrySchema = v.object({
  round: count,
  /** Whose start this player joined. */
  by: playerId,
  moves: count,
  percent: between(0, 100),
  /** In a timed round, the player's own time at their last move. */
  seconds: v.optional(between(0, MOST_MINUTES * 60)),
  end: v.optional(v.picklist(['won', 'gave-up', 'out-of-time'])),
  line: v.optional(v.pipe(v.string(), v.maxLength(MOST_LINE_LENGTH))),
  /** Of a win by a player who had been shown how to win the deal. */
  assisted: v.optional(v.boolean()),
  /** This player is done, and has ended the round for those who are away. */
  closes: v.optional(v.boolean()),
});

export const documentSchema = v.object({
  version: between(1, PROTOCOL),
  sequence: count,
  name: nameSchema,
  ticket: count,
  left: v.boolean(),
  /** The lobby's settings as this player last chose them. The highest turn in the room stands. */
  chosen: v.optional(v.object({ turn: count, terms: termsSchema })),
  starts: v.pipe(v.array(startSchema), v.maxLength(MOST_ROUNDS)),
  entries: v.pipe(v.array(entrySchema), v.maxLength(MOST_ROUNDS)),
});

export type Terms = v.InferOutput<typeof termsSchema>;
export type Start = v.InferOutput<typeof startSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type PlayerDocument = v.InferOutput<typeof documentSchema>;

/** A document with the id of the key that signed it. */
export interface Signed extends PlayerDocument {
  readonly id: string;
}

/** An app that reads only version 1 would rank a timed round by its moves. Version 2 has it ask for an update instead. */
export const versionFor = (documents: readonly Pick<PlayerDocument, 'starts'>[]): number =>
  documents.some(({ starts }) => starts.some(({ timed }) => timed)) ? 2 : 1;

/** Two documents with one sequence number must not leave clients to differ over which came first. */
export const supersedes = (later: Signed, earlier: Signed): boolean =>
  later.sequence === earlier.sequence
    ? JSON.stringify(later) > JSON.stringify(earlier)
    : later.sequence > earlier.sequence;

export const byArrival = (a: Signed, b: Signed): number => a.ticket - b.ticket || (a.id < b.id ? -1 : 1);

/** Puts one round's start or entry in a list, in place of any other for that round. */
export const withRound = <T extends { round: number }>(list: readonly T[], item: T): T[] =>
  [...list.filter(({ round }) => round !== item.round), item].slice(-MOST_ROUNDS);
