import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Card } from '../core/card';
import { dealPosition, parseDealNumber } from '../core/deal';
import { parseLayout, parsePartlyKnown } from '../core/layout';
import type { LayoutProblem } from '../core/forms/problem';
import type { Order } from '../core/layout-text';
import type { Position } from '../core/position';
import type { Rules } from '../core/rules';
import type { Game } from '../games/catalogue';
import { explainFrom } from '../i18n/explain';
import { explainList } from '../i18n/explain-list';
import { t } from '../i18n/t';
import type { MoveList } from '../review/solutions/list';
import { readSolution, type Solution } from '../review/solutions/reading';
import { LAYOUT, readText } from './read-text';
import { orUsageError, quote, UsageError } from './usage-error';

/** A table that a command starts from. A layout from a file has no number. */
export interface Start {
  readonly deal: number | null;
  readonly position: Position;
  /** The cards that stand in for a layout's `??`. */
  readonly standIns?: readonly Card[];
}

export interface GameOptions {
  readonly board?: string;
  readonly order?: Order;
  readonly after?: string;
  readonly json?: true;
  /** Whether the command can do without the cards that are out of sight. */
  readonly takesUnknown?: true;
}

/** A range can be far larger than memory, so each start is made when it is wanted. */
export interface Starts {
  readonly count: number;
  readonly at: (index: number) => Start;
}

export const nameOf = ({ deal }: Start): string => (deal === null ? 'The layout' : `Deal ${deal}`);

export function parseDealRange(rules: Rules, text: string): Record<'first' | 'last', number> {
  const [, from = text, to = from] = /^([^-]+)-([^-]+)$/.exec(text) ?? [];
  const first = orUsageError(parseDealNumber(rules, from));
  const last = orUsageError(parseDealNumber(rules, to));
  if (first > last) throw new UsageError(`The range ${quote(text)} runs backwards. Write ${last}-${first}.`);
  return { first, last };
}

function dealsIn({ rules }: Game, text: string): Starts {
  const { first, last } = parseDealRange(rules, text);
  return {
    count: last - first + 1,
    at: (index) => ({ deal: first + index, position: dealPosition(rules, first + index) }),
  };
}

const WAYS_ON: Readonly<Partial<Record<LayoutProblem['code'], string>>> = {
  'rows-or-piles': ' Say which with --order rows or --order piles.',
  'needs-every-card': ' Only hint can do without them.',
};

const refusalOf = (problem: LayoutProblem): UsageError =>
  new UsageError(
    `In --board: ${explainFrom(t.layout.of, problem)}${WAYS_ON[(problem.cause ?? problem).code] ?? ''}`,
  );

/** The deals that a command names, or else the layout in its --board. */
export async function startsOf(
  game: Game,
  deals: string | undefined,
  { board, order, takesUnknown }: GameOptions,
): Promise<Starts> {
  if (board === undefined && deals !== undefined) return dealsIn(game, deals);
  if (board === undefined)
    throw new UsageError('The deal is missing. Give its number, or a layout with --board FILE.');
  if (deals !== undefined) throw new UsageError(`Give either the deal ${quote(deals)} or --board, not both.`);
  const text = await readText(board, LAYOUT);
  const layout = takesUnknown
    ? parsePartlyKnown(game.rules, text, order)
    : parseLayout(game.rules, text, order);
  if (!layout.ok) throw refusalOf(layout.reason);
  const start = 'position' in layout.value ? layout.value : { position: layout.value };
  return { count: 1, at: () => ({ deal: null, ...start }) };
}

/** The same, for a command that takes no range. */
export async function startOf(game: Game, deal: string | undefined, option: GameOptions): Promise<Start> {
  if (deal !== undefined && option.board === undefined) orUsageError(parseDealNumber(game.rules, deal));
  return (await startsOf(game, deal, option)).at(0);
}

/** The line that --after makes from a start. */
export function lineAfter({ rules }: Game, start: Start, after: MoveList): Solution {
  const line = readSolution(rules, start.position, after);
  if (line.fault)
    throw new UsageError(`In --after, on ${nameOf(start).toLowerCase()}: ${explainList(line.fault)}`);
  if (line.reading) console.error(t.review.reading[line.reading]());
  return line;
}

/** Prints as it goes, and stops if the reader leaves. */
export async function printEach(
  starts: Starts,
  describe: (start: Start) => string | Promise<string>,
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for (let index = 0; index < starts.count; index++) yield `${await describe(starts.at(index))}\n`;
  }
  await pipeline(Readable.from(lines(), { highWaterMark: 0 }), process.stdout, { end: false });
}
