import type { Remark } from '../core/coaching';
import { isHarmless } from '../core/explain/harmless';
import { applyMove } from '../core/moves';
import { stockOf, type Position } from '../core/position';
import { NO_REASON } from '../core/explain/reason';
import { isSameMove, USE_STOCK, type Line } from '../core/rules';
import { isBlank, positionOf, unseenFaces, viewOf, withoutBlanks, type View } from '../core/view';
import type { Coach, Thinking } from './coach';

/** How many of the ways that a draw could fall are tried, where there are more. */
const FALLS = 12;

/** How many more draws will show new cards, in a stock that will come round again. */
function drawsToCome({ rules }: Coach, position: Position): number {
  const stock = stockOf(position);
  const unseen = stock?.passesLeft ? stock.cards.filter(isBlank).length : 0;
  return Math.ceil(unseen / (rules.stock?.cardsPerUse ?? 1));
}

/** The mean of the chances that the coach would give after a draw, over the cards that it might show. */
function* chanceOverFalls(coach: Coach, view: View): Thinking<number> {
  const position = positionOf(coach.rules, view);
  const unseen = unseenFaces(coach.rules, withoutBlanks(position));
  const drawn = applyMove(coach.rules, position, USE_STOCK);
  const falls = Math.min(FALLS, unseen.length);
  let sum = 0;
  for (let fall = 0; fall < falls; fall++) {
    const left = [...unseen];
    // The first cards are spread evenly over the deck, and the others lie about a third of it further on each time.
    const faces = [0, 1, 2].flatMap((nth) =>
      left.splice(Math.floor((((fall + 0.5) / falls + nth * 0.37) % 1) * left.length), 1),
    );
    const filled = drawn.map((place) => ({
      ...place,
      cards: place.cards.map((card, depth) =>
        depth >= place.faceDown && isBlank(card) ? { ...card, ...faces.shift() } : card,
      ),
    }));
    sum += (yield* coach.advise({ start: withoutBlanks(filled), moves: [] })).chance;
    yield;
  }
  return sum / falls;
}

function* remarkOn(coach: Coach, line: Line, at: number): Thinking<Remark> {
  const [view, played] = [viewOf(line, at), line.moves[at]];
  const advice = yield* coach.advise(view);
  if (!played) return { at, ...advice };
  const position = positionOf(coach.rules, view);
  const draws = played.kind === 'stock' ? drawsToCome(coach, position) : 0;
  const isAdvised = advice.plan[0] !== undefined && isSameMove(advice.plan[0], played);
  // The estimate jumps when the stock becomes known, so the chances on either side of that draw cannot be compared.
  const isBlameless = isAdvised || draws === 1 || isHarmless(coach.rules, position, advice.plan, played);
  const remark = { at, ...advice, isBlameless };
  if (viewOf(line, at + 1).moves.length > 0) return remark;
  const blindChance = isAdvised ? advice.chance : coach.chanceAfterBlindMove(view, played);
  // The coach looks a draw ahead, so it feels that jump a draw early too.
  const expected = draws === 1 || draws === 2 ? yield* chanceOverFalls(coach, view) : blindChance;
  return { ...remark, blind: { chance: blindChance, expected } };
}

/** A remark on each position of a game, in order. The coach is shown only what the player saw. */
export function* remarksOn(coach: Coach, line: Line): Generator<Remark | undefined, undefined> {
  for (const [at, position] of line.positions.entries()) {
    yield coach.rules.isWon(position)
      ? { at, plan: [], reason: NO_REASON, chance: 1 }
      : yield* remarkOn(coach, line, at);
  }
}
