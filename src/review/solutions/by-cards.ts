import { formatCard, type Face } from '../../core/card';
import { applyMove, refusal } from '../../core/moves';
import type { MoveProblem } from '../../core/notation';
import { isEmpty, placesOf, topOf, type Place, type Position, type Run } from '../../core/position';
import type { Fault } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import type { Line, Move, Rules } from '../../core/rules';
import { aimedCarry } from '../../core/targets';
import type { CardMove, Moves } from './forms/form';
import type { Printed } from './forms/positions';

/* Plays a list whose moves name cards, so it does not matter which pile or cell holds them. */

type CardProblem =
  | MoveProblem
  | { readonly code: 'not-on-top'; readonly text: string }
  | { readonly code: 'none-empty'; readonly kind: 'cell' | 'pile' };

export type CardFault =
  | (Omit<Fault, 'cause'> & { readonly cause: CardProblem })
  | { readonly code: 'other-position'; readonly at: number; readonly line: number };

export interface Played extends Line {
  readonly end: Position;
  readonly fault?: CardFault;
}

const isCard = (face: Face, other?: Face): boolean => face.rank === other?.rank && face.suit === other.suit;

const indicesOf = (position: Position, isWanted: (place: Place) => boolean): number[] =>
  position.flatMap((place, at) => (isWanted(place) ? at : []));

function targetsOf(position: Position, { to, slot = 0 }: CardMove): number[] {
  if (typeof to === 'object')
    return indicesOf(position, (place) => place.kind === 'pile' && isCard(to, topOf(place)));
  if (to === 'foundation') return indicesOf(position, ({ kind }) => kind === to).slice(0, 1);
  const named = placesOf(position, to)[slot];
  return indicesOf(position, (place) =>
    named && isEmpty(named) ? place === named : place.kind === to && isEmpty(place),
  );
}

const noTarget = ({ to }: CardMove): CardProblem =>
  typeof to === 'object'
    ? { code: 'not-on-top', text: formatCard(to) }
    : to === 'foundation'
      ? { code: 'no-such-place', text: 'h' }
      : { code: 'none-empty', kind: to };

/** The card goes with any that lie on it. Of two that are alike, it is the one that can go. */
function moveOf(rules: Rules, position: Position, named: CardMove): Result<Move, CardProblem> {
  const { card } = named;
  const runs = position.flatMap(({ cards, faceDown }, from): Run[] =>
    cards.flatMap((other, at) =>
      at >= faceDown && isCard(card, other) ? { from, count: cards.length - at } : [],
    ),
  );
  if (runs.length === 0) return fail({ code: 'not-in-play', card });
  const moves = runs.flatMap((run) =>
    targetsOf(position, named).map((to) => aimedCarry(rules, position, run, to)),
  );
  const move = moves.find((one) => !refusal(rules, position, one)) ?? moves[0];
  if (!move) return fail(noTarget(named));
  const reason = refusal(rules, position, move);
  return reason ? fail(reason) : ok(move);
}

/** A card that the next position no longer shows, and that can go home now. */
function leftOut(rules: Rules, position: Position, { piles, cells }: Printed): Move | undefined {
  const shown = new Set([...piles.flat(), ...cells]);
  for (const place of position) {
    const card = topOf(place);
    if (!card || place.kind === 'foundation' || shown.has(formatCard(card))) continue;
    const move = moveOf(rules, position, { card, to: 'foundation' });
    if (move.ok) return move.value;
  }
  return undefined;
}

/** The piles and cells may be in any order. */
function isShown(position: Position, { piles, cells }: Printed): boolean {
  const key = (places: readonly string[]): string => places.filter(Boolean).sort().join();
  const held = (kind: 'pile' | 'cell'): string =>
    key(placesOf(position, kind).map(({ cards }) => cards.map(formatCard).join('')));
  return held('pile') === key(piles.map((pile) => pile.join(''))) && held('cell') === key(cells);
}

export function playByCards(rules: Rules, start: Position, { tokens, steps = [] }: Moves): Played {
  const line = { moves: [] as Move[], positions: [start], end: start };
  const make = (move: Move): void => {
    line.end = applyMove(rules, line.end, move);
    line.moves.push(move);
    line.positions.push(line.end);
  };
  let at = 1;
  for (const step of steps) {
    if ('piles' in step) {
      for (let move = leftOut(rules, line.end, step); move; move = leftOut(rules, line.end, step)) make(move);
      if (isShown(line.end, step)) continue;
      return { ...line, fault: { code: 'other-position', at, line: step.line.number } };
    }
    const move = moveOf(rules, line.end, step);
    if (!move.ok)
      return {
        ...line,
        fault: { code: 'illegal-move', at, token: tokens[at - 1] ?? '', cause: move.reason },
      };
    make(move.value);
    at++;
  }
  return line;
}
