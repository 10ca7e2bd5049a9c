import { applyMove } from '../../core/moves';
import { parseMove } from '../../core/notation';
import type { Position } from '../../core/position';
import type { Fault, Replay } from '../../core/replay';
import type { Move, Rules } from '../../core/rules';
import type { Reading } from './homing';

/* Plays a list whose written moves may each mean more than one thing. */

/** The fault counts the moves as they are written. */
export interface Followed extends Replay {
  readonly reading?: Reading | undefined;
}

/** One way to understand a list. */
export interface Way {
  readonly reading?: Reading | undefined;
  readonly tokens: readonly string[];
  /** What is played before the first token. */
  readonly opening?: readonly Move[];
  /** The legal sequences of moves that a token may stand for, the likeliest first. `at` counts from 0. */
  readonly meanings: (position: Position, token: string, at: number) => Move[][];
}

/** A line as a chain, so that a search can branch from any point of it. */
interface Link {
  readonly position: Position;
  readonly move?: Move;
  readonly before?: Link;
}

export const wins = (rules: Rules, { fault, end }: { fault?: object; end: Position }): boolean =>
  !fault && rules.isWon(end);

/** Of equals, the first. */
export function furthest(lines: readonly Followed[]): Followed {
  const reach = ({ fault }: Replay): number => fault?.at ?? Infinity;
  return lines.reduce((best, line) => (reach(line) > reach(best) ? line : best));
}

const after = (rules: Rules, from: Link, moves: readonly Move[]): Link =>
  moves.reduce<Link>(
    (before, move) => ({ position: applyMove(rules, before.position, move), move, before }),
    from,
  );

function lineTo(last: Link): Replay {
  const links: Link[] = [];
  for (let link: Link | undefined = last; link; link = link.before) links.push(link);
  links.reverse();
  const moves = links.flatMap(({ move }) => move ?? []);
  return { moves, positions: links.map(({ position }) => position), end: last.position };
}

/** Takes the likeliest meaning of each move, and with `retries` goes back on those until the list wins. */
export function follow(rules: Rules, start: Position, way: Way, retries: number): Followed {
  const { reading, tokens, opening = [] } = way;
  const untried: { readonly done: number; readonly link: Link; readonly moves: readonly Move[] }[] = [];
  let [done, link, left] = [0, after(rules, { position: start }, opening), tokens.length + retries];
  for (;;) {
    const token = tokens[done];
    const meanings = token === undefined ? [] : way.meanings(link.position, token, done);
    const ahead = retries > 0 ? meanings.reverse() : meanings.slice(0, 1);
    untried.push(...ahead.map((moves) => ({ done: done + 1, link, moves })));
    const next =
      (token === undefined && rules.isWon(link.position)) || left-- < 0 ? undefined : untried.pop();
    if (!next) break;
    [done, link] = [next.done, after(rules, next.link, next.moves)];
  }
  const token = tokens[done];
  const read = token === undefined ? undefined : parseMove(rules, link.position, token);
  const fault: Fault | undefined =
    token && read?.ok === false
      ? { code: 'illegal-move', at: done + 1, token, cause: read.reason }
      : undefined;
  return { ...lineTo(link), ...(reading && { reading }), ...(fault && { fault }) };
}
