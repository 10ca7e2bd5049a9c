import { expect, test } from 'vitest';
import { contentsOf } from '../../../src/core/position';
import { GAMES } from '../../../src/games/catalogue';
import {
  canBeTapped,
  draftOf,
  formatDraft,
  parseDraft,
  positionOfDraft,
  withCard,
  withoutCard,
} from '../../../src/play/draft';
import { gameOf } from '../../support/games';
import { playedAtRandom } from '../../support/positions';

const { rules } = gameOf('freecell');
const tapped = (names, way, draft = { cards: {} }) =>
  names.split(' ').reduce((before, name) => withCard(rules, before, name, way), draft);
const picked = (draft, place, depth = 0) => ({ ...draft, at: { place, depth }, isPicked: true });
const THREE = tapped('AC 2C 3C', 'rows');

test('cards go along a row, down a pile as far as it is dealt, or stay in the place that was tapped', () => {
  expect(formatDraft(THREE)).toBe('pile1=AC&pile2=2C&pile3=3C');
  const eight = 'AC 2C 3C 4C 5C 6C 7C 8C';
  expect(formatDraft(tapped(eight, 'piles'))).toBe('pile1=AC2C3C4C5C6C7C&pile2=8C');
  expect(formatDraft(withoutCard(rules, tapped(`${eight} 9C`, 'free'), 'free'))).toBe(
    'pile1=AC2C3C4C5C6C7C8C',
  );
});

test('a card that is already out changes places with that of a picked slot, and a pick serves once', () => {
  expect(withCard(rules, THREE, '2C', 'rows')).toBe(THREE);
  const mended = tapped('3C', 'rows', picked(THREE, 8));
  expect(formatDraft(mended)).toBe('pile1=3C&pile2=2C&pile3=AC');
  expect(withCard(rules, mended, '3C', 'rows')).toBe(mended);
});

test('a foundation takes its top, which stands for the cards under it', () => {
  const home = tapped('AH 2H 5C', 'free', picked({ cards: {} }, 4));
  expect(formatDraft(home)).toBe('foundation1=2H&foundation2=5C');
  const onPile = picked(home, 8);
  expect(withCard(rules, onPile, '3C', 'free')).toBe(onPile);
});

test('the games that hide nothing but a stock are tapped in, and a position survives the address', () => {
  const games = GAMES.filter((game) => canBeTapped(game.rules));
  expect(games.map(({ id }) => id).join(' ')).toBe(
    'spidercells freecell pyramid golf simple-simon bakers eight-off seahaven',
  );
  for (const game of games) {
    const position = playedAtRandom(game.rules, 3, 15);
    const draft = parseDraft(formatDraft(draftOf(game.rules, position)));
    expect(positionOfDraft(game.rules, draft, 1).value.map(contentsOf)).toEqual(position.map(contentsOf));
  }
});
