import { leavesFoundation, safeMove } from '../../core/autoplay';
import { applyMove, carriesOf } from '../../core/moves';
import { placeAt, topOf, type Position } from '../../core/position';
import { USE_STOCK, type Move, type Rules } from '../../core/rules';
import { showsBlank, withBlanks, type Sight } from '../../core/view';
import { cardNumber } from './table';

/** A card, with any that lie on it, goes to a pile by its number or else home. */
export interface Errand {
  readonly card: number;
  readonly pile: number | undefined;
}

/** The next move toward an errand, or nothing once it is done. */
function moveFor(rules: Rules, position: Position, { card, pile }: Errand): Move | undefined {
  const from = position.findIndex(({ cards }) => cards.some((other) => cardNumber(other) === card));
  const source = placeAt(position, from);
  const count = source.cards.length - source.cards.findIndex((other) => cardNumber(other) === card);
  if (source.kind === 'stock' || (source.kind === 'waste' && count > 1)) return USE_STOCK;
  const top = topOf(source);
  if (source.kind === 'foundation' && (count > 1 || (top && rules.isSpent(top, position)))) return undefined;
  return carriesOf(rules, position, { from, count }).find(({ to }) => {
    const { kind, name } = placeAt(position, to);
    return pile === undefined ? kind === 'foundation' : name === String(pile + 1);
  });
}

const needsDraws = (rules: Rules, position: Position, errand: Errand | undefined): boolean =>
  errand !== undefined && moveFor(rules, position, errand)?.kind === 'stock';

/**
 * Turns errands into moves, with the uses of the stock between them, as far as the first new card. Whatever
 * autoplay would send home goes first, so that the plan is the same with autoplay on or off. A card is taken
 * back only once the card that needs it has come up.
 */
export function spellOut(rules: Rules, sight: Sight, errands: readonly Errand[], thenDraws: boolean): Move[] {
  const moves: Move[] = [];
  let position = withBlanks(sight);
  let done = 0;
  while (!showsBlank(position) && !rules.isWon(position)) {
    let move = safeMove(rules, position);
    while (!move && done < errands.length) {
      move = moveFor(rules, position, errands[done]!);
      if (move && leavesFoundation(position, move) && needsDraws(rules, position, errands[done + 1]))
        move = USE_STOCK;
      if (move?.kind !== 'stock') done++;
    }
    move ??= thenDraws ? USE_STOCK : undefined;
    if (!move) break;
    moves.push(move);
    position = applyMove(rules, position, move);
  }
  return moves;
}
