import * as v from 'valibot';
import { isLayoutCode, LAST_PRO_DEAL, numberOf } from '../core/deal';
import { isDate, localDate, type CalendarDate } from './calendar';

export const RECORD_VERSION = 1;

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const dealNumber = v.pipe(wholeNumber, v.minValue(1), v.maxValue(LAST_PRO_DEAL));
export const dealId = v.union([dealNumber, v.pipe(v.string(), v.check(isLayoutCode))]);

/** In the last year that has four digits. */
export const LAST_MOMENT = Date.UTC(9999, 0);

/** Milliseconds since 1970. */
export const moment = v.pipe(wholeNumber, v.maxValue(LAST_MOMENT));
const calendarDate = v.pipe(v.string(), v.check(isDate));

const originSchema = v.variant('kind', [
  v.object({ kind: v.literal('free') }),
  /** The figures are those that were published when it was begun, so that nothing later can change its medal. */
  v.object({
    kind: v.literal('daily'),
    date: calendarDate,
    par: wholeNumber,
    /** What fair play takes. If it is there, it sets the medals instead of par. */
    fairMoves: v.optional(wholeNumber),
  }),
  v.object({
    kind: v.literal('race'),
    players: wholeNumber,
    /** For a player who finished: the place once the round is over, and until then the place so far. */
    place: v.optional(wholeNumber),
    placeSoFar: v.optional(wholeNumber),
    /** When the player's time in the round ends, or ended. Nothing that is played after it changes the outcome. */
    until: v.optional(moment),
    conceded: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal('challenge') }),
  /** Play from a position in a review, which the first `from` steps lead to. It is in no statistics. */
  v.object({ kind: v.literal('practice'), from: wholeNumber }),
]);

export type Origin = v.InferOutput<typeof originSchema>;

export type DailyOrigin = Extract<Origin, { kind: 'daily' }>;

/** The figures that set a daily's medals. */
export type DailyTerms = Pick<DailyOrigin, 'par' | 'fairMoves'>;

/** Par, or a tenth less than fair play takes, as far as par shows that to be possible. */
export const mostForPerfect = ({ par, fairMoves = par }: DailyTerms): number =>
  Math.min(fairMoves, Math.max(par, Math.floor(fairMoves * 0.9)));

export type RaceNotes = Omit<Extract<Origin, { kind: 'race' }>, 'kind' | 'players'>;

export const FREE_PLAY: Origin = { kind: 'free' };

export const revisionsSchema = v.record(v.string(), wholeNumber);

/** One attempt at one deal. Players keep these for good: see docs/storage.md before changing a field. */
export const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: v.string(),
  game: v.string(),
  deal: dealId,
  origin: originSchema,
  /** What each Undo takes back, in notation: a move and any autoplay that it set off. */
  steps: v.array(v.string()),
  /** How many steps are on the table. The rest can be redone. */
  cursor: wholeNumber,
  status: v.picklist(['playing', 'won', 'given-up']),
  startedAt: moment,
  /** The player's own date at the first move, so that travel cannot break a streak. */
  startedOn: v.optional(calendarDate),
  /** For a daily, the minutes by which the player's time was then ahead of UTC. */
  startedZone: v.optional(v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440))),
  updatedAt: moment,
  /** The same time, but always after that of every game which the device knew, whatever its clock said. */
  order: v.optional(v.pipe(wholeNumber, v.maxValue(2 ** 50))),
  endedAt: v.nullable(moment),
  elapsedMs: wholeNumber,
  undos: wholeNumber,
  hints: wholeNumber,
  /** The steps, counted from 0, that followed a hint or the solution. */
  hinted: v.optional(v.array(wholeNumber)),
  assisted: v.boolean(),
  /** Whether the player was led back to a position that can be won. From then on hints must win. */
  wentBack: v.optional(v.literal(true)),
  revisions: v.optional(revisionsSchema),
});

export type GameRecord = v.InferOutput<typeof recordSchema>;

/** Enough to put a deal on the table before it has a record. Help may be taken before the first move. */
export const attemptSchema = v.pick(recordSchema, ['id', 'game', 'deal', 'origin', 'hints', 'assisted']);

export type Attempt = v.InferOutput<typeof attemptSchema>;

export const attemptOf = ({ id, game, deal, origin, hints, assisted }: Attempt): Attempt => ({
  id,
  game,
  deal,
  origin,
  hints,
  assisted,
});

export const blankRecord = (attempt: Attempt): GameRecord => ({
  version: RECORD_VERSION,
  ...attemptOf(attempt),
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

export const startDate = ({ startedOn, startedAt }: GameRecord): CalendarDate =>
  startedOn ?? localDate(startedAt);

/** The moves on the table, from the steps joined by commas. Without `split`, as the statistics count every game. */
export function movesIn(steps: string, cursor: number): number {
  let count = Math.min(1, cursor);
  for (let at = 0, step = 1; at < steps.length && step <= cursor; at++) {
    if (steps[at] === ' ' || (steps[at] === ',' && ++step <= cursor)) count++;
  }
  return count;
}

export const moveCount = ({ steps, cursor }: GameRecord): number => movesIn(steps.join(), cursor);

/** Attempts that follow one another make a series: a game's free play, or one daily, race, challenge or practice. */
export function seriesOf({ game, deal, origin }: Pick<Attempt, 'game' | 'deal' | 'origin'>): string {
  if (origin.kind === 'free') return game;
  return origin.kind === 'daily' ? dailySeries(game, origin.date) : `${game} ${origin.kind} ${deal}`;
}

export const dailySeries = (game: string, date: CalendarDate): string => `${game} ${date}`;

/** Whether a record is that of a race whose player is still in the round, on this device or another. */
export const isRacing = ({ origin, status }: GameRecord, now: number): boolean =>
  origin.kind === 'race' && status === 'playing' && !origin.conceded && now < (origin.until ?? 0);

/** Whether a race was won, and this device has yet to see its round end. */
export const awaitsPlace = ({ origin }: Pick<Attempt, 'origin'>): boolean =>
  origin.kind === 'race' && origin.place === undefined && origin.placeSoFar !== undefined;

/** What a sentence needs to know of an attempt, to call it "deal 617" or "the daily for 25 Dec". */
export const mentionAttempt = ({ deal, origin }: Pick<Attempt, 'deal' | 'origin'>): AttemptMention => ({
  kind: origin.kind,
  deal: numberOf(deal),
  date: origin.kind === 'daily' ? origin.date : '',
  players: origin.kind === 'race' ? origin.players : 0,
  place: (origin.kind === 'race' && (origin.place ?? origin.placeSoFar)) || 0,
  isSoFar: awaitsPlace({ origin }),
});

interface AttemptMention extends Readonly<Record<'deal' | 'players' | 'place', number>> {
  readonly kind: Origin['kind'];
  readonly date: CalendarDate;
  readonly isSoFar: boolean;
}

/** A game given up on a deal that is proved unwinnable is not a loss. `unfinished` is a race whose time ran out. */
export type Outcome = 'won' | 'lost' | 'unfinished' | 'playing' | 'unwinnable';

/** A race keeps the outcome that it had when the player's time in it ended, whatever was played afterwards. */
export function outcomeOf({
  origin,
  status,
  updatedAt,
}: Pick<GameRecord, 'origin' | 'status' | 'updatedAt'>): Outcome {
  if (origin.kind === 'race' && origin.conceded) return 'lost';
  if (origin.kind === 'race' && updatedAt >= (origin.until ?? Infinity)) return 'unfinished';
  return status === 'given-up' ? 'lost' : status;
}
