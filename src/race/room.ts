import { gameWithId, type Game } from '../games/catalogue';
import {
  byArrival,
  MOST_ROUNDS,
  SEATS,
  supersedes,
  type Entry,
  type Signed,
  type Start,
  type Terms,
} from './document';
import { unpackWin } from './line-code';
import { namesApart, tidyName } from './name';
import { rank, type Standing } from './standings';

const DEFAULT_TERMS: Terms = { game: 'spidercells', minutes: 30, undo: true };

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly left: boolean;
  /** Rounds won, alone or shared. */
  readonly wins: number;
}

export interface Round extends Start {
  readonly by: string;
  readonly standings: readonly Standing[];
  /** Whether a player has ended it without waiting for those who were away. */
  readonly isClosed: boolean;
}

export interface Room {
  /** In order of arrival. */
  readonly players: readonly Player[];
  readonly terms: Terms;
  /** Oldest first. */
  readonly rounds: readonly Round[];
}

export const gameOf = ({ game }: Terms): Game | undefined => gameWithId(game);

/** Tells a round from a rival start with the same number. */
export const keyOf = ({ round, by }: Pick<Round, 'round' | 'by'>): string => `${round} ${by}`;

export const entryIn = (
  document: Pick<Signed, 'entries'> | undefined,
  { round, by }: Pick<Round, 'round' | 'by'>,
): Entry | undefined => document?.entries.find((entry) => entry.round === round && entry.by === by);

function scoreOf(start: Start, entry: Entry | undefined, hasLeft: boolean): Omit<Standing, 'id' | 'name'> {
  const { moves = 0, percent = 0, end = hasLeft ? 'gave-up' : 'playing', line = '', assisted } = entry ?? {};
  if (!entry && !hasLeft) return { state: 'absent', moves, percent };
  if (end !== 'won') return { state: end, moves, percent };
  const game = gameOf(start);
  const counted = game && unpackWin(game, start.deal, line)?.length;
  const seconds = start.timed ? entry?.seconds : undefined;
  return counted === undefined || (start.timed && seconds === undefined)
    ? { state: 'invalid', moves, percent: 0 }
    : { state: 'finished', moves: counted, percent: 100, seconds, line, assisted };
}

const STAGES: readonly ((entry: Entry) => boolean)[] = [
  ({ end }): boolean => end === 'won',
  ({ moves }): boolean => moves > 0,
  (): boolean => true,
];

/**
 * Of rival starts, the one that its players have got furthest with wins, so that one which arrives late cannot
 * undo a round. Before any move, that is the one that most of them name, and then that of the earliest author.
 */
function roundOf(
  number: number,
  documents: readonly Signed[],
  names: Map<string, string>,
): Round | undefined {
  const rivals = documents.flatMap(({ id, starts }) =>
    starts
      .filter(({ round, roster }) => round === number && roster.includes(id))
      .map((start) => ({ ...start, roster: [...new Set(start.roster)], by: id })),
  );
  const backers = (start: Start & { by: string }, counts: (entry: Entry) => boolean): number =>
    documents.filter((document) => {
      const entry = entryIn(document, start);
      return entry && start.roster.includes(document.id) && counts(entry);
    }).length;
  const [start] = rivals.sort(
    (a, b) => STAGES.map((stage) => backers(b, stage) - backers(a, stage)).find((lead) => lead !== 0) ?? 0,
  );
  if (!start) return undefined;
  const standings = start.roster.map((id) => {
    const document = documents.find((other) => other.id === id);
    return {
      id,
      name: names.get(id) ?? '',
      ...scoreOf(start, entryIn(document, start), !!document?.left),
    };
  });
  const isClosed = backers(start, ({ end, closes }) => end !== undefined && closes === true) > 0;
  return { ...start, standings: rank(standings), isClosed };
}

const timedOut = (round: Round): Round => ({
  ...round,
  standings: rank(
    round.standings.map((one) => (one.state === 'playing' ? { ...one, state: 'out-of-time' } : one)),
  ),
});

export const isOver = ({ standings }: Round): boolean => standings.every(({ state }) => state !== 'playing');

function latestOfEach(documents: Iterable<Signed>): Signed[] {
  const latest = new Map<string, Signed>();
  for (const document of documents) {
    const held = latest.get(document.id);
    if (!held || supersedes(document, held)) latest.set(document.id, document);
  }
  return [...latest.values()].sort(byArrival);
}

/** An app that reads only version 1 sees no round once a timed one is played, so what it starts then would cut others short. */
function withoutBlindStarts(documents: readonly Signed[]): Signed[] {
  const isPlayed = (round: number, by: string): boolean =>
    documents.some((document) => entryIn(document, { round, by })?.moves);
  const timed = documents.flatMap(({ id, starts }) =>
    starts.filter((start) => start.timed && isPlayed(start.round, id)),
  );
  const first = Math.min(...timed.map(({ round }) => round));
  return documents.map((one) =>
    one.version > 1 ? one : { ...one, starts: one.starts.filter(({ round }) => round < first) },
  );
}

/**
 * The whole state of a room, the same for any order or repetition of its documents. Time is each device's
 * own affair, so `hasRunOut` is asked about the latest round.
 */
export function roomOf(received: Iterable<Signed>, hasRunOut: (round: Round) => boolean = () => false): Room {
  const documents = withoutBlindStarts(latestOfEach(received));
  const apart = namesApart();
  const names = new Map(documents.map(({ id, name }) => [id, apart(tidyName(name))]));
  const numbers = new Set(documents.flatMap(({ starts }) => starts.map(({ round }) => round)));
  const rounds = [...numbers]
    .sort((a, b) => a - b)
    .flatMap((number) => roundOf(number, documents, names) ?? [])
    .slice(-MOST_ROUNDS)
    .map((round, index, all) =>
      index < all.length - 1 || round.isClosed || hasRunOut(round) ? timedOut(round) : round,
    );
  const firsts = rounds
    .filter(isOver)
    .flatMap(({ standings }) => standings.filter(({ place }) => place === 1));
  const [chosen] = documents.flatMap((document) => document.chosen ?? []).sort((a, b) => b.turn - a.turn);
  return {
    players: documents.map(({ id, left }) => ({
      id,
      name: names.get(id) ?? '',
      left,
      wins: firsts.filter((first) => first.id === id).length,
    })),
    terms: chosen?.terms ?? DEFAULT_TERMS,
    rounds,
  };
}

/** Who has a seat in the next round. Being gone costs it only for one who never joined the last. */
export function nextRoster({ players, rounds }: Room, isGone: (id: string) => boolean): string[] {
  const last = rounds.at(-1)?.standings;
  const tookPart = (id: string): boolean =>
    !last || last.some((one) => one.id === id && one.state !== 'absent');
  return players
    .filter(({ id, left }) => !left && (!isGone(id) || tookPart(id)))
    .slice(0, SEATS)
    .map(({ id }) => id);
}
