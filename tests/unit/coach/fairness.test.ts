import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../../src/solver/solve';
import { playOut } from '../../../src/coach/dealer';
import { remarksOn } from '../../../src/coach/remarks';
import { stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { refusal } from '../../../src/core/moves';
import { viewOf } from '../../../src/core/view';
import { positionKey } from '../../../src/hints/winning-lines';
import { anyChoices, anyDeal } from '../../support/arbitraries';
import { adviceOn, COACHED, hastyCoach, tokensOf } from '../../support/coaching';
import { gameOf, lineOf, poolOf, wander } from '../../support/games';
import { shareOf } from '../../support/thorough';

/** The same moves on a deal whose cards that never lay face up have changed places. */
function withUnseenExchanged(rules, line, turn, seenBy = line.positions.length) {
  const [start] = line.positions;
  const seen = new Set(
    line.positions
      .slice(0, seenBy)
      .flat()
      .flatMap(({ cards, faceDown }) => cards.slice(faceDown)),
  );
  const unseen = start.flatMap(({ cards }) => cards).filter((card) => !seen.has(card));
  const other = (card) => (seen.has(card) ? card : unseen[(unseen.indexOf(card) + turn) % unseen.length]);
  return lineOf(
    rules,
    start.map((place) => ({ ...place, cards: place.cards.map(other) })),
    tokensOf(rules, line),
  );
}

test.each(COACHED)('$id: exchanging unseen cards changes no advice', (game) => {
  fc.assert(
    fc.property(anyDeal, anyChoices(40), fc.integer({ min: 1, max: 20 }), (deal, choices, turn) => {
      const line = wander(game.rules, dealPosition(game.rules, deal), choices);
      const exchanged = withUnseenExchanged(game.rules, line, turn);
      expect(adviceOn(hastyCoach(game), exchanged)).toEqual(adviceOn(hastyCoach(game), line));
    }),
    { numRuns: shareOf(125, COACHED) },
  );
});

test.each(COACHED)('$id: a move is judged alike whatever cards it turns up', (game) => {
  const { rules } = game;
  const { moves, positions } = atOnce(playOut(hastyCoach(game), dealPosition(rules, poolOf(game, 0)[0])));
  const made =
    1 + moves.findIndex((_, at) => at >= 2 && viewOf({ moves, positions }, at + 1).moves.length === 0);
  const line = { moves: moves.slice(0, made), positions: positions.slice(0, made + 1) };
  const judged = (one) => [...remarksOn(hastyCoach(game), one)].filter(Boolean);
  const [real, other] = [judged(line), judged(withUnseenExchanged(rules, line, 7, made))];
  expect(other.slice(0, made)).toEqual(real.slice(0, made));
  expect(real[made - 1].blind.chance).toBeGreaterThan(0);
  expect(other[made]).not.toEqual(real[made]);
});

test('the luck of the last draw is measured from a chance that does not depend on its cards', () => {
  const game = gameOf('klondike-3');
  const line = lineOf(game.rules, dealPosition(game.rules, 5), Array(8).fill('s'));
  const judged = (one) => [...remarksOn(hastyCoach(game), one)].filter(Boolean)[7];
  const real = judged(line);
  expect(judged(withUnseenExchanged(game.rules, line, 7, 8))).toEqual(real);
  expect(real.blind.expected).not.toBe(real.blind.chance);
});

test('the order of Klondike’s stock is known only once it has been gone through', () => {
  const { rules } = gameOf('klondike-3');
  const stockIn = (draws) =>
    viewOf(lineOf(rules, dealPosition(rules, 1), Array(draws).fill('s'))).start.find(
      ({ kind }) => kind === 'stock',
    );
  expect(stockIn(7)).toMatchObject({ unseen: 3, faces: [] });
  expect(viewOf(lineOf(rules, dealPosition(rules, 1), Array(11).fill('s'))).moves).toHaveLength(3);
});

test.each(COACHED)('$id: advice does not depend on what was asked before', (game) => {
  const remembering = hastyCoach(game);
  const played = atOnce(playOut(remembering, dealPosition(game.rules, 3)));
  for (let at = 0; at < played.moves.length; at += 7) {
    const { plan, chance } = adviceOn(hastyCoach(game), played, at);
    expect(chance).toBe(played.chances[at]);
    if (chance < 1) expect(plan[0]).toEqual(played.moves[at]);
  }
});

test.each(COACHED)('$id: from wherever a person gets to, the hints are legal and come to an end', (game) => {
  const { rules } = game;
  const coach = hastyCoach(game);
  fc.assert(
    fc.property(anyDeal, anyChoices(80), fc.boolean(), (deal, choices, autoplay) => {
      const { moves, positions } = wander(rules, dealPosition(rules, deal), choices);
      const asked = new Set();
      while (!rules.isWon(positions.at(-1))) {
        const { plan, reason, chance } = adviceOn(coach, { moves, positions });
        expect(reason.code === 'nothing').toBe(!plan[0]);
        // Where points lead, the coach plays on in a game that it cannot win.
        if (!plan[0] || !rules.leadsWithPoints) expect(chance === 0).toBe(!plan[0]);
        if (!plan[0]) break;
        // Klondike may pass a table again on its way through the stock, but never with the same plan.
        const key = positionKey(positions.at(-1)) + JSON.stringify(plan);
        expect(asked.has(key)).toBe(false);
        asked.add(key);
        expect(refusal(rules, positions.at(-1), plan[0])).toBeUndefined();
        const step = stepOf(rules, positions.at(-1), plan[0], autoplay);
        moves.push(...step.moves);
        positions.push(...step.reached);
      }
    }),
    { numRuns: shareOf(40, COACHED) },
  );
});
