import { goesHome, isSafe } from '../../src/core/autoplay';
import { cardsIn, cardsOf, isEmpty, placeAt, placesOf, topOf, type Position } from '../../src/core/position';
import type { Rules, Move, Carry } from '../../src/core/rules';
import { gameOf } from '../../tests/support/games';
import { chains, pairs } from './clearing-habits';
import { mean, percent, type Figures } from './figures';
import { turns, type Step, type Steps } from './steps';

/* What the coach does in its own games. The strategy pages rest on these figures. */

const hiddenIn = (position: Position): number =>
  placesOf(position, 'pile').reduce((sum, { faceDown }) => sum + faceDown, 0);
const gapsIn = (position: Position): number => placesOf(position, 'pile').filter(isEmpty).length;

const carriesIn = (moves: Move[]): Carry[] => moves.filter((move) => move.kind === 'carry');

const isInSuit = (position: Position, move: Move): boolean =>
  move.kind === 'carry' && topOf(placeAt(position, move.to))?.suit === cardsOf(position, move)[0]?.suit;

function spider(games: Steps[], steps: Step[]): Figures {
  const opening = ({ steps }: Steps): Step[] =>
    steps.slice(0, steps.findIndex(({ move }) => move.kind === 'stock') + 1);
  const turned = (game: Steps): number => 44 - hiddenIn(opening(game).at(-1)!.before);
  const hadGap = (game: Steps): boolean => opening(game).some(({ before }) => gapsIn(before) > 0);
  const wins = (test: (game: Steps) => boolean): number => percent(games.filter(test).map(({ won }) => won));
  const choices = steps.filter(({ before, move, legal }) => {
    const ways = carriesIn(legal).filter((way) => turns(before, way) && !isEmpty(placeAt(before, way.to)));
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

function klondike(_: Steps[], steps: Step[], rules: Rules): Figures {
  const early = steps.filter(({ before }) => hiddenIn(before) > 0);
  const choices = early.flatMap(({ before, move, legal }) => {
    const depths = carriesIn(legal)
      .filter((way) => turns(before, way))
      .map(({ from }) => placeAt(before, from).faceDown);
    return move.kind === 'carry' && turns(before, move) && new Set(depths).size > 1
      ? placeAt(before, move.from).faceDown === Math.max(...depths)
      : [];
  });
  const passes = (test: (before: Position, way: Carry) => boolean): number =>
    percent(
      early
        .filter(({ before, legal }) => carriesIn(legal).some((way) => test(before, way)))
        .map(({ move }) => move.kind === 'stock'),
    );
  return {
    '% of turns from the deeper pile, given the choice': percent(choices),
    '% of the time it draws when it could turn a card': passes(turns),
    'when it could send home a card that may be needed': passes(
      (before, way) => goesHome(before, way) && !isSafe(rules, before, way),
    ),
    'when it could put the waste’s card on a pile': passes(
      (before, way) => placeAt(before, way.from).kind === 'waste' && !goesHome(before, way),
    ),
    'when it could empty a pile': passes(
      (before, way) =>
        placeAt(before, way.from).kind === 'pile' &&
        way.count === placeAt(before, way.from).cards.length &&
        !isEmpty(placeAt(before, way.to)),
    ),
  };
}

function open(games: Steps[], steps: Step[], rules: Rules): Figures {
  const firstGap = ({ steps }: Steps): number => steps.findIndex(({ before }) => gapsIn(before) > 0);
  const withGap = games.filter((game) => firstGap(game) >= 0);
  const toAce = ({ steps }: Steps): number =>
    steps.findIndex(({ before, move }) => goesHome(before, move)) + 1;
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

export function habitsIn(id: string, games: Steps[]): Figures {
  const { rules, family } = gameOf(id);
  const byFamily: Record<string, typeof open> = {
    spider,
    klondike,
    pyramid: pairs,
    tripeaks: chains,
    golf: chains,
  };
  return (byFamily[family.id] ?? open)(
    games,
    games.flatMap(({ steps }) => steps),
    rules,
  );
}
