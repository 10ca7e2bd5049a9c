import fc from 'fast-check';
import { dealPosition, LAST_DEAL } from '../../src/core/deal';
import { lineOf, wander, WINS } from './games';

export const anyDeal = fc.integer({ min: 1, max: LAST_DEAL });
export const anyChoices = (maxLength) => fc.array(fc.nat(999), { maxLength, size: 'max' });

/** Random play from a deal, or from part-way along a win, where empty piles and long runs are common. */
export function anyLine({ id, rules }, maxLength = 40) {
  const won = WINS.filter(({ game }) => game === id).flatMap(
    ({ deal, moves }) => lineOf(rules, dealPosition(rules, deal), moves).positions,
  );
  const dealt = anyDeal.map((deal) => dealPosition(rules, deal));
  const start =
    won.length > 0
      ? fc.oneof(
          dealt,
          fc.nat(won.length - 1).map((index) => won[index]),
        )
      : dealt;
  return fc
    .tuple(start, anyChoices(maxLength))
    .map(([position, choices]) => wander(rules, position, choices));
}
