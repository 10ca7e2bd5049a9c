import type { Aim } from '../../src/core/aim';
import type { Card } from '../../src/core/card';
import { isEmpty, placesOf, type Place, type Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { FOLLOWS } from '../../src/games/parts/piles';
import { boundFor, runsUnder } from '../../src/solver/aims/bounds';

/** How far from its goal a position looks to a player. */
export type Measure = (position: Position) => number;

/** What finding a place is taken to cost, for a run that has none in sight. */
const HOMELESS = 4;

/** The pile whose runs look easiest to move: each needs a free cell, or a card to go on that may have to be dug out. */
function easiestPile(rules: Rules): Measure {
  const runsIn = runsUnder(rules);
  const diggingFor = (head: Card, pile: Place): number => {
    const above = runsIn(pile).findIndex((run) => run.some((card) => FOLLOWS.alternating(card, head)));
    const top = runsIn(pile)[above]?.at(-1);
    return top ? above + Number(!FOLLOWS.alternating(top, head)) : HOMELESS;
  };
  return (position) => {
    const piles = placesOf(position, 'pile');
    const costOf = (pile: Place): number => {
      let cells = placesOf(position, 'cell').filter(isEmpty).length;
      return runsIn(pile).reduce((sum, [head, ...rest]) => {
        const digging = head
          ? Math.min(...piles.map((other) => (other === pile ? HOMELESS : diggingFor(head, other))))
          : 0;
        const takesCells = digging > rest.length && cells > rest.length;
        if (takesCells) cells -= rest.length + 1;
        return sum + 1 + (takesCells ? rest.length : digging);
      }, 0);
    };
    return Math.min(...piles.map(costOf));
  };
}

/** The moves that are sure to be needed. In SpiderCells, each break and each full cell takes one, and a pair is two cards. */
export const countOf = (rules: Rules, aim: Aim): Measure => {
  if (aim === 'win' && rules.clears) return (position) => Math.ceil(rules.workLeft(position) / 2);
  return aim === 'win' && rules.breaksIn ? rules.workLeft : boundFor(rules, aim);
};

/** The ways in which a move can look good. The first is the one that the ladder's players go by. */
export function measuresOf(rules: Rules, aim: Aim): [Measure, ...Measure[]] {
  const tidy = rules.workLeft;
  if (aim !== 'empty-pile' && aim !== 'finish-run') return [tidy];
  const thenTidy =
    (measure: Measure): Measure =>
    (position) =>
      Math.min(30, measure(position)) + tidy(position) / 100;
  const counted = thenTidy(countOf(rules, aim));
  return aim === 'empty-pile' ? [thenTidy(easiestPile(rules)), counted, tidy] : [counted, tidy];
}
