import { goesHome, isSafe } from '../../src/core/autoplay';
import { dealPosition } from '../../src/core/deal';
import { legalMoves } from '../../src/core/moves';
import { cardsIn, cardsOf, isEmpty, placesOf, topOf } from '../../src/core/position';
import { gameOf, lineOf } from '../../tests/support/games';
import { mean } from './figures';

/* What the coach does in its own games. The strategy pages rest on these figures. */

const percent = (cases) => 100 * mean(cases.map(Number));
const hiddenIn = (position) => placesOf(position, 'pile').reduce((sum, { faceDown }) => sum + faceDown, 0);
const gapsIn = (position) => placesOf(position, 'pile').filter(isEmpty).length;

const turns = (position, { kind, from, count }) =>
  kind === 'carry' &&
  position[from].faceDown > 0 &&
  position[from].cards.length - count === position[from].faceDown;

const isInSuit = (position, move) => topOf(position[move.to])?.suit === cardsOf(position, move)[0].suit;

function spider(games, steps) {
  const opening = ({ steps }) => steps.slice(0, steps.findIndex(({ move }) => move.kind === 'stock') + 1);
  const turned = (game) => 44 - hiddenIn(opening(game).at(-1).before);
  const hadGap = (game) => opening(game).some(({ before }) => gapsIn(before) > 0);
  const wins = (test) => percent(games.filter(test).map(({ won }) => won));
  const choices = steps.filter(({ before, move, legal }) => {
    const ways = legal.filter((way) => turns(before, way) && !isEmpty(before[way.to]));
    return turns(before, move) && new Set(ways.map((way) => isInSuit(before, way))).size === 2;
  });
  const deals = steps.filter(({ move }) => move.kind === 'stock');
  return {
    '% won after 10 or more cards turned before the first deal': wins((game) => turned(game) >= 10),
    'after fewer': wins((game) => turned(game) < 10),
    '% won with an empty pile before the first deal': wins(hadGap),
    without: wins((game) => !hadGap(game)),
    '% of turns made in suit, given the choice': percent(
      choices.map(({ before, move }) => isInSuit(before, move)),
    ),
    '% of deals made while a card could be turned': percent(
      deals.map(({ before, legal }) => legal.some((way) => turns(before, way))),
    ),
  };
}

function klondike(_, steps, rules) {
  const early = steps.filter(({ before }) => hiddenIn(before) > 0);
  const choices = early.flatMap(({ before, move, legal }) => {
    const depths = legal.filter((way) => turns(before, way)).map(({ from }) => before[from].faceDown);
    return turns(before, move) && new Set(depths).size > 1
      ? before[move.from].faceDown === Math.max(...depths)
      : [];
  });
  const passes = (test) =>
    percent(
      early
        .filter(({ before, legal }) => legal.some((way) => way.kind === 'carry' && test(before, way)))
        .map(({ move }) => move.kind === 'stock'),
    );
  return {
    '% of turns from the deeper pile, given the choice': percent(choices),
    '% of the time it draws when it could turn a card': passes(turns),
    'when it could send home a card that may be needed': passes(
      (before, way) => goesHome(before, way) && !isSafe(rules, before, way),
    ),
    'when it could put the waste’s card on a pile': passes(
      (before, way) => before[way.from].kind === 'waste' && !goesHome(before, way),
    ),
    'when it could empty a pile': passes(
      (before, way) =>
        before[way.from].kind === 'pile' &&
        way.count === before[way.from].cards.length &&
        !isEmpty(before[way.to]),
    ),
  };
}

function open(games, steps, rules) {
  const firstGap = ({ steps }) => steps.findIndex(({ before }) => gapsIn(before) > 0);
  const withGap = games.filter((game) => firstGap(game) >= 0);
  const toAce = ({ steps }) => steps.findIndex(({ before, move }) => goesHome(before, move)) + 1;
  return {
    '% of moves that lessen the work left': percent(
      steps.map(({ before, after }) => rules.workLeft(after) < rules.workLeft(before)),
    ),
    'mean full cells': mean(steps.map(({ before }) => cardsIn(before, 'cell').length)),
    '% of positions with all cells full': percent(
      steps.map(({ before }) => cardsIn(before, 'cell').length === 4),
    ),
    '% of games that empty a pile in their first half':
      (100 * withGap.filter((game) => firstGap(game) < game.steps.length / 2).length) / games.length,
    ...(rules.playsHome && { 'mean move of the first ace': mean(games.map(toAce)) }),
  };
}

export function habitsIn(id, played) {
  const { rules, family } = gameOf(id);
  const games = played
    .filter(({ moves }) => moves !== '')
    .map(({ deal, won, moves: tokens }) => {
      const { moves, positions } = lineOf(rules, dealPosition(rules, deal), tokens);
      const stepAt = (move, at) => ({
        move,
        before: positions[at],
        after: positions[at + 1],
        legal: legalMoves(rules, positions[at]),
      });
      return { won, steps: moves.map(stepAt) };
    });
  return ({ spider, klondike }[family.id] ?? open)(
    games,
    games.flatMap(({ steps }) => steps),
    rules,
  );
}
