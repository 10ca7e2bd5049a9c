import * as v from 'valibot';
import { LAST_DEAL } from '../core/deal';

export const RECORD_VERSION = 1;

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const dealNumber = v.pipe(wholeNumber, v.minValue(1), v.maxValue(LAST_DEAL));

/** One attempt at one deal. Players keep these for good: see docs/storage.md before changing a field. */
export const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: v.string(),
  game: v.string(),
  deal: dealNumber,
  origin: v.object({ kind: v.literal('free') }),
  /** What each Undo takes back, in notation: a move and any autoplay that it set off. */
  steps: v.array(v.string()),
  /** How many steps are on the table. The rest can be redone. */
  cursor: wholeNumber,
  status: v.picklist(['playing', 'won', 'given-up']),
  startedAt: wholeNumber,
  updatedAt: wholeNumber,
  endedAt: v.nullable(wholeNumber),
  elapsedMs: wholeNumber,
  undos: wholeNumber,
  hints: wholeNumber,
  assisted: v.boolean(),
});

export type GameRecord = v.InferOutput<typeof recordSchema>;

/** Enough to put a deal on the table before it has a record. Help may be taken before the first move. */
export const attemptSchema = v.pick(recordSchema, ['id', 'game', 'deal', 'hints', 'assisted']);

export type Attempt = v.InferOutput<typeof attemptSchema>;

export const attemptOf = ({ id, game, deal, hints, assisted }: Attempt): Attempt => ({
  id,
  game,
  deal,
  hints,
  assisted,
});

export const blankRecord = (attempt: Attempt): GameRecord => ({
  version: RECORD_VERSION,
  ...attemptOf(attempt),
  origin: { kind: 'free' },
  steps: [],
  cursor: 0,
  status: 'playing',
  startedAt: 0,
  updatedAt: 0,
  endedAt: null,
  elapsedMs: 0,
  undos: 0,
});

/** A game counts, and is stored, only from its first move. */
export const hasBegun = (record: GameRecord): boolean => record.steps.length > 0;

export const moveCount = ({ steps, cursor }: GameRecord): number =>
  steps.slice(0, cursor).flatMap((step) => step.split(' ')).length;
