import * as v from 'valibot';
import { dealPosition } from '../../core/deal';
import type { DealFacts } from '../../core/question';
import { replay, type Fault } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import { gameWithId, type Game } from '../../games/catalogue';
import {
  maySolve,
  mistakeSchema,
  replayPuzzle,
  trySchema,
  type Mistake,
  type Puzzle,
  type Try,
} from '../../play/puzzle';
import { recordSchema, type GameRecord } from '../../play/record';
import { Session, type RecordProblem } from '../../play/session';
import { settingsSchema, type SettingName, type SettingValues } from '../../play/settings';
import { challengeSchema, type StoredChallenge } from '../challenge-store';
import { factsSchema } from '../deal-store';
import { currentSchema, type Current } from '../game-store';
import { measuresSchema, type Measures } from '../measure-store';
import { packedMoves } from '../move-list';

/* The entries of a backup file. Players keep these for good: see docs/backup.md before changing one. */

export const FORMAT = 'spidercells-backup';
export const BACKUP_VERSION = 1;
export const MOST_BYTES = 100 * 2 ** 20;

export interface Backup {
  readonly games: readonly GameRecord[];
  readonly deals: readonly DealFacts[];
  readonly current: readonly Current[];
  readonly challenges: readonly StoredChallenge[];
  readonly measures: readonly Measures[];
  readonly tries: readonly Try[];
  readonly mistakes: readonly Mistake[];
  readonly settings: Partial<SettingValues>;
}

/** Told, from 0 to 1, how much of a long job is done. */
export type OnProgress = (share: number) => void;

/** Room for any real game, but a bound on the memory that one replay takes. */
const boundedText = v.pipe(v.string(), v.maxLength(300_000));

const gameEntry = v.object({
  ...recordSchema.entries,
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
  steps: v.pipe(boundedText, v.nonEmpty(), packedMoves(',')),
});

const dealEntry = v.object({ ...factsSchema.entries, line: v.pipe(boundedText, packedMoves(' ')) });

export type EntryProblem =
  | RecordProblem
  | Fault
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'unknown-game'; readonly text: string }
  | { readonly code: 'no-fields' | 'not-a-win' };

function parseEntry<T extends { game: string } | { puzzle: Puzzle }>(
  schema: v.GenericSchema<unknown, T>,
  entry: unknown,
  findFault: (game: Game, value: T) => EntryProblem | undefined,
): Result<T, EntryProblem> {
  const parsed = v.safeParse(schema, entry, { abortEarly: true });
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    return fail(field ? { code: 'bad-field', field } : { code: 'no-fields' });
  }
  const { game: text } = 'puzzle' in parsed.output ? parsed.output.puzzle : parsed.output;
  const game = gameWithId(text);
  if (!game) return fail({ code: 'unknown-game', text });
  const fault = findFault(game, parsed.output);
  return fault === undefined ? ok(parsed.output) : fail(fault);
}

const stoppedClock = { date: (): number => 0, ticks: (): number => 0 };

/** A game is believed only once it has been replayed. */
export const parseGame = (entry: unknown): Result<GameRecord, EntryProblem> =>
  parseEntry(gameEntry, entry, ({ rules }, record) => {
    const session = Session.resume(rules, record, stoppedClock);
    return session.ok ? undefined : session.reason;
  });

export const parseDeal = (entry: unknown): Result<DealFacts, EntryProblem> =>
  parseEntry(dealEntry, entry, ({ rules }, { deal, verdict, line }) => {
    if (verdict !== 'winnable') return undefined;
    const { end, fault } = replay(rules, dealPosition(rules, deal), line);
    if (fault) return fault;
    return rules.isWon(end) ? undefined : { code: 'not-a-win' };
  });

export const parseCurrent = (entry: unknown): Result<Current, EntryProblem> =>
  parseEntry(currentSchema, entry, () => undefined);

/** Its results are replayed whenever they are shown. */
export const parseClaims = (entry: unknown): Result<StoredChallenge, EntryProblem> =>
  parseEntry(challengeSchema, entry, () => undefined);

export const parseMeasures = (entry: unknown): Result<Measures, EntryProblem> =>
  parseEntry(measuresSchema, entry, () => undefined);

export const parseMistake = (entry: unknown): Result<Mistake, EntryProblem> =>
  parseEntry(mistakeSchema, entry, ({ rules }, puzzle) => replayPuzzle(rules, puzzle, puzzle.line).fault);

/** Like a game, a try is believed only once it has been replayed. */
export const parseTry = (entry: unknown): Result<Try, EntryProblem> =>
  parseEntry(trySchema, entry, ({ rules }, { puzzle, moves, outcome }) => {
    const { fault } = replayPuzzle(rules, puzzle, moves);
    if (fault) return fault;
    return outcome === 'solved' && !maySolve(rules, puzzle, moves) ? { code: 'wrong-result' } : undefined;
  });

/** These describe the device, not the player. */
const NOT_CARRIED: readonly string[] = [
  'askedToPersist',
  'askedWhenInstalled',
  'dealsAhead',
  'racing',
] satisfies SettingName[];

/** The settings that travel, among some stored or read ones. A bad value becomes the default. */
export const carriedSettings = (values: Readonly<Record<string, unknown>>): Partial<SettingValues> =>
  Object.fromEntries(
    Object.entries(v.parse(settingsSchema, values)).filter(
      ([name]) => values[name] !== undefined && !NOT_CARRIED.includes(name),
    ),
  );
