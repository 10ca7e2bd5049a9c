import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/games/catalogue';
import { MAIN } from '../../../src/games/listing';
import { summarise } from '../../../src/play/summary';
import { ACHIEVEMENTS, standingsOf, winsToSetBesideCoach } from '../../../src/stats/achievements';
import { careerOf } from '../../../src/stats/career';
import { achievementsFrom, trophyFrom } from '../../../src/stats/rewards';
import { winOf } from '../../support/games';
import { recordOf } from '../../support/records';

const PLAIN = summarise(recordOf({ undos: 1 }));
let count = 0;

/** A win that is remarkable in no way, later than all before it and at a deal of its own. */
const win = (fields = {}) => ({ ...PLAIN, id: `win${++count}`, deal: 1000 + count, at: count, ...fields });
const loss = (fields = {}) => win({ outcome: 'lost', ...fields });
const daily = (date, fields = {}) => win({ origin: { kind: 'daily', date, par: 50 }, moves: 99, ...fields });
const solved = (rating, fields = {}) => ({
  id: `try${++count}`,
  puzzle: { id: 'one', rating },
  outcome: 'solved',
  helped: false,
  startedAt: count,
  ...fields,
});
const times = (length, make) => Array.from({ length }, () => make());

/** From games and tries at puzzles, oldest first. */
const recordsOf = (all, shown = {}) => ({
  games: all.filter((one) => !one.puzzle).reverse(),
  tries: all.filter((one) => one.puzzle),
  shown,
});
const earnedBy = (all, shown = {}) =>
  standingsOf(careerOf(recordsOf(all, shown))).flatMap(({ achievement, isEarned }) =>
    isEarned ? achievement.id : [],
  );

const oneOfEach = (families) => families.map(({ games }) => win({ game: games[0].id }));
const EVERY = oneOfEach([...new Set(GAMES.map(({ family }) => family))]);
const race = (place, players) => win({ origin: { kind: 'race', place, players } });
const VEGAS = { game: 'klondike-3-vegas' };

/** What earns each, and then some near misses. */
// prettier-ignore
const CASES = {
  'first-win': [[win()], [loss(), win({ outcome: 'playing' })]],
  'no-undo': [[win({ undos: 0 })], [win()], [loss({ undos: 0 })], [win({ undos: 0, deal: 'layout' })]],
  explorer: [EVERY.slice(0, 3), ['spider-1', 'spider-2', 'golf'].map((game) => win({ game }))],
  puzzle: [[solved(900)], [solved(900, { outcome: 'failed' }), solved(900)]],
  'own-layout': [[win({ deal: 'layout' })], [loss({ deal: 'layout' }), win()]],
  comeback: [[...times(3, loss), win()], [loss(), loss(), loss({ outcome: 'unwinnable' }), win()], [...times(3, loss), win({ game: 'golf' })]],
  shorter: [[win({ deal: 1, moves: 60 }), win({ deal: 1, moves: 59 })], [win({ deal: 1, moves: 59 }), win({ deal: 1, moves: 59 }), win({ deal: 1, moves: 60 }), win({ deal: 1, moves: 50, game: 'golf' })]],
  'own-mistake': [[solved(undefined)], [solved(900)]],
  challenge: [[win({ origin: { kind: 'challenge' } })], [loss({ origin: { kind: 'challenge' } })]],
  race: [[race(1, 2)], [race(1, 1), race(2, 3)]],
  'three-dailies': [['freecell', 'spider-1', 'spider-2'].map((game) => daily('2026-12-01', { game })), [daily('2026-12-01'), daily('2026-12-01'), daily('2026-12-01', { game: 'freecell' }), daily('2026-12-02', { game: 'spider-1' })]],
  run: [[...times(4, win), loss({ game: 'golf' }), win()], [...times(4, win), loss(), win()], [...times(4, win), win({ assisted: true }), win()]],
  hard: [[win({ level: 2 })], [win({ level: 1 }), win({ level: null })]],
  'every-level': [[0, 1, 2].map((level) => win({ level })), [0, 1, null, 3].map((level) => win({ level })), [win({ level: 0 }), win({ level: 1 }), win({ level: 2, game: 'golf' })]],
  gold: [[daily('2026-12-01', { moves: 55 })], [daily('2026-12-01', { moves: 56 })]],
  coach: [[win({ moves: 99, coach: { won: true, moves: 100 } })], [win({ moves: 100, coach: { won: true, moves: 100 } }), loss({ coach: { won: false, moves: 9 } })]],
  'main-games': [oneOfEach(MAIN), EVERY.slice(1)],
  'hard-no-undo': [[win({ level: 3, undos: 0 })], [win({ level: 2 }), win({ undos: 0 })]],
  'hard-puzzle': [[solved(1800)], [solved(1799)]],
  'draw-three': [[win({ game: 'klondike-3', undos: 0 })], [win({ game: 'klondike-1', undos: 0 })]],
  'in-profit': [[loss({ ...VEGAS, points: 3 })], [loss({ ...VEGAS, points: -2 }), win({ ...VEGAS, points: 3, outcome: 'playing' })]],
  'long-chain': [[loss({ game: 'tripeaks', chain: 12 })], [win({ game: 'tripeaks', chain: 11 })]],
  pharaoh: [[win({ game: 'pyramid', undos: 0 })], [win({ game: 'pyramid' })]],
  'cards-to-spare': [[win({ game: 'golf', points: -3 })], [win({ game: 'golf', points: -2 })]],
  'deal-617': [[win({ game: 'freecell', deal: 617 })], [win({ deal: 617 }), win({ game: 'freecell' })]],
  'open-sesame': [[win({ game: 'forty-thieves' })], [loss({ game: 'forty-thieves' })]],
  expert: [[win({ level: 3 })], [win({ level: 2 })]],
  perfect: [[win({ moves: 50, par: 50 })], [win({ moves: 51, par: 50 }), win({ moves: 50 })]],
  'four-suits': [[win({ game: 'spider-4' })], [win({ game: 'spider-2' })]],
  'four-suits-no-undo': [[win({ game: 'spider-4', undos: 0 })], [win({ game: 'spider-4' })]],
  'under-par': [[win({ game: 'freecell', moves: 79, par: 80 })], [win({ moves: 50, par: 50 }), win({ game: 'spider-1', moves: 99, par: 100 })]],
  'every-game': [EVERY, EVERY.slice(1)],
};

/** These are for curiosity, and a win with a hint is a win. */
const WITH_HELP = ['first-win', 'explorer', 'own-layout', 'three-dailies', 'main-games', 'every-game'];

test.each(ACHIEVEMENTS)('$id takes what its line says', ({ id }) => {
  const [enough, ...misses] = CASES[id];
  const helped = enough.map((one) => ({ ...one, assisted: true, helped: true }));
  expect([enough, helped, ...misses].map((all) => earnedBy(all).includes(id))).toEqual([
    true,
    WITH_HELP.includes(id),
    ...misses.map(() => false),
  ]);
});

test('help with a deal counts against its later attempts, and not its earlier ones', () => {
  const [helped, clean] = [win({ deal: 5, assisted: true }), win({ deal: 5, undos: 0 })];
  expect(earnedBy([helped, clean])).toEqual(['first-win']);
  expect(earnedBy([clean], { 'spidercells 5': clean.at - 1 })).toEqual(['first-win']);
  expect(earnedBy([clean, helped], { 'spidercells 5': clean.at + 1, 'golf 5': 0 })).toContain('no-undo');
});

test('a chain is counted between draws, and not beyond the moves on the table', () => {
  const steps = winOf('tripeaks', 9);
  const chainOf = (cursor) =>
    summarise(recordOf({ game: 'tripeaks', deal: 9, steps, cursor, status: 'given-up' })).chain;
  const chains = steps
    .join(' ')
    .split('s')
    .map((part) => part.split(' ').filter(Boolean).length);
  expect(Math.max(...chains)).toBeGreaterThan(2);
  expect([chainOf(steps.length), chainOf(0)]).toEqual([Math.max(...chains), 0]);
});

test('the coach is asked about wins without help, until one has beaten it', () => {
  const games = [win(), win({ assisted: true }), win({ coach: { won: true, moves: 1 } }), win()];
  const due = (all) => winsToSetBesideCoach(careerOf(recordsOf(all)));
  expect(due(games)).toEqual([games[3], games[0]]);
  expect(due([...games, win({ coach: { won: false, moves: 1 } })])).toEqual([]);
});

describe('what a win adds', () => {
  test('is what no earlier game had earned, rarest first, whether or not it is stored yet', () => {
    const [first, second] = [win({ undos: 0 }), win({ undos: 0, level: 2 })];
    const added = (latest, all) => achievementsFrom(latest, recordsOf(all)).map(({ id }) => id);
    expect(added(first, [])).toEqual(['no-undo', 'first-win']);
    expect(added(second, [first, second])).toEqual(['hard-no-undo', 'hard']);
    expect(added(win({ undos: 0 }), [first, second])).toEqual([]);
  });

  test('is a trophy on the seventh day won, but not for a second win that day, nor on the eighth', () => {
    const days = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => daily(`2026-12-0${day}`));
    expect(trophyFrom(days[6], days.slice(0, 7))).toMatchObject({ trophy: 'bronze', won: 7 });
    expect(trophyFrom(days[6], [...days.slice(0, 5), { ...days[5], outcome: 'lost' }])).toBeUndefined();
    expect(trophyFrom(daily('2026-12-07'), days.slice(0, 7))).toBeUndefined();
    expect(trophyFrom(days[7], days)).toBeUndefined();
  });
});
