import * as v from 'valibot';
import { dealPosition, hasDeal } from '../../core/deal';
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
import { recordSchema, revisionsSchema, type GameRecord } from '../../play/record';
import { Session, type RecordProblem } from '../../play/session';
import { settingsSchema, type SettingName, type SettingValues, type Deal } from '../../play/settings';
import { challengeSchema, type StoredChallenge } from '../challenge-store';
import { factsSchema } from '../deal-store';
import { choiceSchema, currentSchema, isSound, type Choice, type Current } from '../merge/choice';
import { measuresSchema, type Measures } from '../measure-store';
import { versionOf, type Lineage } from '../merge/lineage';
import { packedMoves } from '../move-list';
import { asGrades, withConcession } from '../old-formats';
import { isUnknownGame, ofAnyGame } from '../parsed';

/* The entries of a backup file. Players keep these for good: see docs/backup.md before changing one. */

export const FORMAT = 'spidercells-backup';
export const BACKUP_VERSION = 1;
export const MOST_BYTES = 100 * 2 ** 20;

export interface Backup {
  readonly games: readonly GameRecord[];
  readonly lineages: readonly Lineage[];
  readonly choices: readonly Choice[];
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

const gameId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

const someRevisions = v.pipe(
  revisionsSchema,
  v.check((revisions) => Object.values(revisions).some((count) => count > 0)),
);

/** Each is compared with every other. */
const MOST_VERSIONS = 200;

const lineageEntry = v.object({
  id: gameId,
  versions: v.pipe(v.array(v.unknown()), v.maxLength(MOST_VERSIONS)),
  deleted: v.pipe(v.array(someRevisions), v.maxLength(MOST_VERSIONS)),
});

const choiceEntry = v.pipe(choiceSchema, v.transform(asGrades), v.forward(v.check(isSound), ['value']));

const gameEntry = v.object({
  ...recordSchema.entries,
  id: gameId,
  revisions: v.optional(someRevisions),
  steps: v.pipe(boundedText, v.nonEmpty(), packedMoves(',')),
});

const dealEntry = v.object({ ...factsSchema.entries, line: v.pipe(boundedText, packedMoves(' ')) });

export type EntryProblem =
  | RecordProblem
  | Fault
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'unknown-game'; readonly text: string }
  | { readonly code: 'no-fields' | 'not-a-win' };

function parseFields<T>(schema: v.GenericSchema<unknown, T>, entry: unknown): Result<T, EntryProblem> {
  const parsed = v.safeParse(ofAnyGame(schema), entry, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return fail(field ? { code: 'bad-field', field } : { code: 'no-fields' });
}

function parseEntry<T extends Deal | { puzzle: Puzzle }>(
  schema: v.GenericSchema<unknown, T>,
  entry: unknown,
  findFault: (game: Game, value: T) => EntryProblem | undefined,
): Result<T, EntryProblem> {
  const parsed = parseFields(schema, entry);
  if (!parsed.ok || isUnknownGame(entry)) return parsed;
  const { game: text, deal } = 'puzzle' in parsed.value ? parsed.value.puzzle : parsed.value;
  const game = gameWithId(text);
  if (!game) return fail({ code: 'unknown-game', text });
  if (!hasDeal(game.rules, deal)) return fail({ code: 'bad-field', field: 'deal' });
  const fault = findFault(game, parsed.value);
  return fault === undefined ? parsed : fail(fault);
}

const stoppedClock = { date: (): number => 0, ticks: (): number => 0 };

/** A game is believed only once it has been replayed. */
export function parseGame(entry: unknown): Result<GameRecord, EntryProblem> {
  const parsed = parseEntry(gameEntry, entry, ({ rules }, record) => {
    const session = Session.resume(rules, record, stoppedClock);
    return session.ok ? undefined : session.reason;
  });
  return parsed.ok ? ok(withConcession(parsed.value)) : parsed;
}

export function parseLineage(entry: unknown): Result<Lineage, EntryProblem> {
  const parsed = parseFields(lineageEntry, entry);
  if (!parsed.ok) return parsed;
  const { id } = parsed.value;
  const versions: Lineage['versions'] = [];
  for (const game of parsed.value.versions.map(parseGame)) {
    if (!game.ok) return game;
    versions.push(versionOf({ ...game.value, id }));
  }
  return ok({ ...parsed.value, versions });
}

export const parseChoice = (entry: unknown): Result<Choice, EntryProblem> => parseFields(choiceEntry, entry);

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
  'backPhoto',
  'dealsAhead',
  'handedOver',
  'hasFarewells',
  'isPaired',
  'isSetUp',
  'racing',
  'tablePhoto',
] satisfies SettingName[];

/** The settings that travel, among some stored or read ones. A bad value becomes the default. */
export const carriedSettings = (values: Readonly<Record<string, unknown>>): Partial<SettingValues> =>
  Object.fromEntries(
    Object.entries(v.parse(settingsSchema, values)).filter(
      ([name]) => values[name] !== undefined && !NOT_CARRIED.includes(name),
    ),
  );
