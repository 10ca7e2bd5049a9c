import Papa from 'papaparse';
import { localDate } from '../play/calendar';
import { overPar, type Summary } from '../play/summary';

type Cell = string | number | undefined;

const OUTCOMES = {
  won: 'won',
  lost: 'given-up',
  unfinished: 'did-not-finish',
  playing: 'playing',
  unwinnable: 'unwinnable',
};

const COLUMNS: Record<string, (game: Summary) => Cell> = {
  date: ({ at }) => localDate(at),
  time_utc: ({ at }) => new Date(at).toISOString(),
  game: ({ game }) => game,
  deal: ({ deal }) => deal,
  origin: ({ origin }) => origin.kind,
  daily: ({ origin }) => (origin.kind === 'daily' ? origin.date : undefined),
  outcome: ({ outcome }) => OUTCOMES[outcome],
  moves: ({ moves }) => moves,
  par: ({ par }) => par,
  over_par: overPar,
  seconds: ({ elapsedMs }) => Math.floor(elapsedMs / 1000),
  undos: ({ undos }) => undos,
  hints: ({ hints }) => hints,
  assisted: ({ assisted }) => (assisted ? 'yes' : 'no'),
  race_place: ({ origin }) => (origin.kind === 'race' ? origin.place : undefined),
  race_players: ({ origin }) => (origin.kind === 'race' ? origin.players : undefined),
  // An id that is all digits, or digits and an e, would be rounded as a number.
  id: ({ id }) => `id:${id}`,
  points: ({ points }) => points,
};

/** Papa's own pattern misses a formula that has a line break in it or space before it. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@]/;

/** Excel needs the byte-order mark to read UTF-8. */
export function historyAsCsv(games: readonly Summary[]): string {
  const rows = games.map((game) => Object.values(COLUMNS).map((cell) => cell(game)));
  return `\uFEFF${Papa.unparse([Object.keys(COLUMNS), ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
