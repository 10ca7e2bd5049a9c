import { chainLengthFrom, clearingMoves } from '../chains';
import { gainsOf, isGreat, landsInSuit, type Gain } from './gain';
import { applyMove } from '../moves';
import { placeAt, type Position } from '../position';
import type { Reason } from './reason';
import type { Carry, Move, Rules } from '../rules';
import { usefulMoves } from '../targets';

/** What catches a player's eye, the strongest first. */
const LURES: readonly (Gain['code'] | undefined)[] = [
  'finishes-run',
  'turns-card',
  'empties-pile',
  'sends-home',
  'plays-waste',
  'joins-suit',
  'mends-break',
];

const gainOf = (rules: Rules, position: Position, move: Move): Gain | undefined =>
  gainsOf(rules, position, [move])[0];

/** The moves that gain something at once, the most tempting first. Unseen cards must be blanks. */
export function obviousMoves(rules: Rules, position: Position): Carry[] {
  if (rules.clears) {
    const lure = (move: Carry): number =>
      rules.clears === 'pairs'
        ? -rules.workLeft(applyMove(rules, position, move))
        : chainLengthFrom(rules, position, move);
    return clearingMoves(rules, position).sort((one, other) => lure(other) - lure(one));
  }
  const hiddenUnder = ({ from }: Carry): number => placeAt(position, from).faceDown;
  return usefulMoves(rules, position)
    .filter((move) => move.kind === 'carry')
    .map((move) => ({ move, lure: LURES.indexOf(gainOf(rules, position, move)?.code) }))
    .filter(({ lure }) => lure >= 0)
    .sort(
      (one, other) =>
        one.lure - other.lure ||
        Number(landsInSuit(position, other.move)) - Number(landsInSuit(position, one.move)) ||
        hiddenUnder(other.move) - hiddenUnder(one.move),
    )
    .map(({ move }) => move);
}

/** The most tempting move, if a hint's own move looks worse. */
export function passedOverBy(
  rules: Rules,
  position: Position,
  move: Move,
  reason: Reason,
): Carry | undefined {
  const [obvious] = obviousMoves(rules, position);
  if (!obvious || reason.code === 'wins' || reason.code === 'safe-home') return undefined;
  if (rules.clears) {
    if (move.kind === 'stock') return obvious;
    const isShorter =
      rules.clears === 'neighbours' &&
      chainLengthFrom(rules, position, move) < chainLengthFrom(rules, position, obvious);
    return isShorter ? obvious : undefined;
  }
  const own = gainOf(rules, position, move);
  if (isGreat(gainOf(rules, position, obvious))) return isGreat(own) ? undefined : obvious;
  const gainsAtOnce = own !== undefined && move.kind === 'carry';
  return gainsAtOnce || isGreat(reason) || reason.code === 'fetches-to-turn' ? undefined : obvious;
}
