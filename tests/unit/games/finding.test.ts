import { expect, test } from 'vitest';
import { FAMILIES } from '../../../src/games/catalogue';
import { minutesOf, shareOf } from '../../../src/games/figures';
import { KIN, LISTED, MAIN, recentFamilies, shortList } from '../../../src/games/listing';
import { searchNames } from '../../../src/games/name-search';
import * as english from '../../../src/i18n/compiled/en';
import { namesOf } from '../../../src/i18n/games';
import { playedGames } from '../../../src/storage/played';
import { gameOf } from '../../support/games';
import { clock, openTab, playAndSave } from '../../support/storage';

const ids = (list) => list.map(({ id }) => id).join(' ');
const games = (text) => text.split(' ').filter(Boolean).map(gameOf);

test('the six main families come first, and every other is listed once, with its kin', () => {
  expect(ids(MAIN)).toBe('klondike spider freecell spidercells pyramid tripeaks');
  expect(ids(KIN[0].families)).toBe('yukon russian canfield forty-thieves');
  expect(LISTED.map(({ id }) => id).sort()).toEqual(FAMILIES.map(({ id }) => id).sort());
});

test.each([
  ['', 'spidercells', ''],
  ['', 'wasp', 'wasp'],
  ['spider-2 golf spider-1', 'freecell', 'spider golf'],
  ['yukon golf wasp bakers pyramid', 'pyramid', 'pyramid yukon golf wasp'],
])('after "%s", the recent families at %s are "%s"', (played, own, recent) => {
  expect(ids(recentFamilies(games(played), gameOf(own).family))).toBe(recent);
});

test('a short list has what was played, or else one game of each main family', () => {
  expect(ids(shortList(games('golf')))).toBe('golf');
  expect(ids(shortList([]))).toBe('klondike-1 spider-1 freecell spidercells pyramid tripeaks');
});

test('a game is played from its first move, a daily too, and the latest comes first', async () => {
  const daily = { kind: 'daily', date: '2026-12-25', par: 100 };
  await playAndSave(openTab('spider-1').attempts.begin(1), 's');
  await playAndSave(openTab('klondike-1-vegas').attempts.begin(1), 's');
  await playAndSave(openTab('spider-2').attempts.begin(1, daily), 's');
  clock.pass(1000);
  const { attempts, database } = openTab('klondike-1');
  await attempts.makeCurrent(attempts.begin(1), true);
  expect(ids(await playedGames(database))).toBe('spider-2 klondike-1-vegas spider-1');
});

test.each([
  ['en', 'patience', 'klondike-1'],
  ['en', 'Solitaire', 'klondike-1'],
  ['en', 'napoleon at st. helena', 'forty-thieves'],
  ['en', " BAKER'S ", 'bakers'],
  ['en', 'free cell', 'freecell'],
  ['en', 'threepeaks', 'tripeaks'],
  ['en', 'yukon sol', 'yukon'],
  ['en', 'vegas 3', 'klondike-3-vegas'],
  ['en', 'scorpion', 'scorpion'],
  ['en', 'poker solitaire', undefined],
  ['en', '?', undefined],
  ['fr', 'guepe', 'wasp'],
  ['ru', 'косынка', 'klondike-1'],
  ['ru', 'Big Forty', 'forty-thieves'],
  ['ja', 'すぱいだーソリティア', 'spider-1'],
  ['zh-CN', '空当接龙', 'freecell'],
])('in %s, a search for "%s" finds %s first', async (language, query, id) => {
  const t = await import(`../../../src/i18n/compiled/${language}/index.ts`);
  const all = LISTED.flatMap(({ games }) => games).map((game) => ({
    id: game.id,
    names: namesOf(game, t, english),
  }));
  expect(searchNames(all, query, t.chooser.commonWords())[0]?.id).toBe(id);
});

test('a whole name comes before one that only begins so, and that before any other', () => {
  const all = ['Big Spider', 'Spiderette', 'Spider'].map((id) => ({ id, names: [id] }));
  expect(searchNames(all, 'spider', '')).toEqual([...all].reverse());
});

test.each([
  [200, 0, { kind: 'nearlyAll' }],
  [148, 52, { kind: 'about', percent: 75 }],
  [179, 20, { kind: 'atLeast', percent: 85 }],
  [7, 180, { kind: 'atLeast', percent: 3 }],
])('%i won and %i lost of 200 is %j', (won, lost, share) => {
  expect(shareOf({ deals: 200, won, lost })).toMatchObject(share);
});

test('a sample with no win gives no share, and a long game’s minutes are round', () => {
  expect(shareOf({ deals: 200, won: 0, lost: 200 })).toBeUndefined();
  expect([minutesOf({ moves: 136, draws: 55 }), minutesOf({ moves: 261, draws: 5 })]).toEqual([9, 20]);
});
