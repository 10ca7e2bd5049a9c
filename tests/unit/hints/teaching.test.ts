import { expect, test, vi } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { formatCard } from '../../../src/core/card';
import { dealPosition } from '../../../src/core/deal';
import { formatMove } from '../../../src/core/notation';
import { cardsIn } from '../../../src/core/position';
import { reasonFor } from '../../../src/core/explain/reason';
import { USE_STOCK } from '../../../src/core/rules';
import { isPlainWin } from '../../../src/hints/finish';
import { reviewedWins } from '../../../src/hints/reviewed-wins';
import { scenesOf } from '../../../src/hints/walkthrough';
import { ReviewStore } from '../../../src/storage/review-store';
import { gameOf, homeTo, lineOf, runOf, tableOf, winOf } from '../../support/games';
import { DAILY, helpAt, openTable, openTableWithHelp, startRacing } from '../../support/playing';

const noSolver = async () => undefined;

/** A coach whose one piece of advice is the rest of a line, for as long as the player keeps to it. */
function openCoached({ game, deal, line, made, chance, ...options }) {
  const { rules } = gameOf(game);
  const { moves, positions } = lineOf(rules, dealPosition(rules, deal), line);
  let table;
  const askCoach = async ({ question }) => {
    await opening;
    const at = table.play.moves.peek();
    const [plan, isAdvice] = [moves.slice(at), question.kind === 'advice'];
    return isAdvice
      ? { plan, reason: reasonFor(rules, positions[at], plan, 'rearranges'), chance }
      : undefined;
  };
  const opening = openTableWithHelp({ game, deal, ask: noSolver, askCoach, ...options }).then((opened) => {
    for (const move of moves.slice(0, made)) opened.play.follow({ move, isAlone: true });
    return (table = opened);
  });
  return opening;
}

test('a run of draws is one hint, whose words stay until its card comes up', async () => {
  const { play, hints } = await openCoached({
    game: 'klondike-1',
    deal: 114,
    line: '36 3h 26 s w1 31 s wh s s w1',
    made: 8,
    chance: 0.5,
  });
  await hints.hint();
  const { card } = hints.reply.value.reason;
  play.move(USE_STOCK);
  expect([hints.reply.value, play.hint.value]).toEqual([{ kind: 'drawing', card }, undefined]);
  await hints.hint();
  play.move(USE_STOCK);
  expect([hints.reply.value, play.record.value.hints]).toEqual([{ kind: 'drawn', card }, 1]);
  expect(cardsIn(play.position.value, 'waste').at(-1)).toEqual(card);
  play.move(USE_STOCK);
  expect(hints.reply.value).toBeUndefined();
});

test('a plan’s pictures have ghosts, one step for a run of draws, and no card that was hidden', () => {
  const { rules } = gameOf('klondike-1');
  const start = tableOf(rules, { 1: 'KS 7C', 2: '<2D> 5S', s: '6H 9D QC' });
  const scenes = scenesOf(rules, start, lineOf(rules, start, 's s s w1 21').moves);
  const ghostsIn = (position) => position.flatMap(({ cards }) => cards.filter((card) => card.isGhost));
  expect(
    scenes.map(({ position, next }) => [
      next && formatMove(rules, position, next.move),
      ...ghostsIn(position).map(formatCard),
    ]),
  ).toEqual([['s'], ['w1'], ['21', '6H'], [undefined, '6H', '5S']]);
  expect(scenes.at(-1).position.find(({ name }) => name === '2').faceDown).toBe(1);
  expect(scenes.slice(1, 3).map(({ next }) => next.reason)).toMatchObject([
    { code: 'makes-place', moves: 1 },
    { code: 'turns-card', moves: 1 },
  ]);
  expect(scenesOf(rules, start, [USE_STOCK]).map(({ next }) => next.reason)).toEqual([undefined]);
});

test('Hint again gives other winning moves and then the best again, all for one hint', async () => {
  const { play, hints } = await openTableWithHelp({
    game: 'spidercells',
    moves: winOf('spidercells', 1).slice(0, -8),
  });
  await hints.hint();
  const shown = [hints.reply.value];
  while (shown.at(-1).standing?.code !== 'no-other') {
    await hints.another();
    shown.push(hints.reply.value);
    expect(play.hint.value.move).toBe(shown.at(-1).move);
  }
  expect(shown.length).toBeGreaterThan(2);
  expect(new Set(shown.map(({ move }) => JSON.stringify(move))).size).toBe(shown.length - 1);
  expect([shown.at(-1).move, play.record.value.hints]).toEqual([shown[0].move, 1]);
});

test('hints in practice follow the line that the review showed, and not that of another deal', async () => {
  const [game, win] = [gameOf('spidercells'), winOf('spidercells', 1)];
  const table = await openTable({ origin: { kind: 'practice', from: 3 }, moves: win.slice(0, 3) });
  const store = new ReviewStore(table.database);
  const note = { at: 2, verdict: 'winnable', line: win.slice(2), optimal: true, done: true };
  await store.put({ game, deal: 1, moves: win.slice(0, 2) }, [note], 0);
  await store.put({ game, deal: 12, moves: [] }, [], 0);
  expect(reviewedWins(game.rules, table.play.record.value, await store.ofDeal(game, 1))).toHaveLength(1);
  const { play, hints } = helpAt(table, { ask: noSolver });
  while (!play.isWon.value) {
    await hints.hint();
    play.move(play.hint.value.move);
  }
  expect(play.record.value.steps).toEqual(win);
});

test.each([
  ['klondike-1', { 1: 'KS QH', w: 'JH', s: 'KH QS', h: homeTo('JS TH KD KC') }, true],
  ['klondike-3', { w: 'QH JH KH', h: homeTo('KS TH KD KC') }, true],
  ['klondike-3', { w: 'TH JH QH', 1: 'KH', h: homeTo('KS 9H KD KC') }, false],
  ['spider-1', { 1: runOf('S', 'K', '7'), 2: runOf('S', '6'), h: Array(7).fill(runOf('S')) }, true],
  [
    'spider-1',
    { 1: `${runOf('S', 'K', '7')} 3S`, 2: '2S AS', 3: '4S 6S 5S', h: Array(7).fill(runOf('S')) },
    false,
  ],
])('%s %j is won without thought: %s', (id, places, isPlain) => {
  const { rules } = gameOf(id);
  expect(isPlainWin(rules, tableOf(rules, places))).toBe(isPlain);
});

/** A real win, stopped where its last card has turned, or where the rest takes no thought. */
async function openSure(id, deal, isPlain, options, isOffered = true) {
  const { rules } = gameOf(id);
  const line = winOf(id, deal);
  const { positions, moves } = lineOf(rules, dealPosition(rules, deal), line);
  const made = positions.findIndex(
    (position) =>
      position.every(({ kind, faceDown }) => kind !== 'pile' || faceDown === 0) &&
      isPlainWin(rules, position) === isPlain,
  );
  expect(rules.isWon(stepOf(rules, positions[made - 1], moves[made - 1], false).reached.at(-1))).toBe(false);
  const table = await openCoached({ game: id, deal, line, made, chance: 1, ...options });
  if (isOffered) await vi.waitUntil(() => table.finish.offer.value, { interval: 1 });
  return table;
}

test.each([
  [true, 'free', false],
  [false, 'assists', true],
])(
  'Finish wins once, however often it is pressed. A plain win: %s, so it is %s',
  async (isPlain, offer, assisted) => {
    const { play, finish, askPlayer } = await openSure('spider-2', 1, isPlain);
    expect(finish.offer.value).toBe(offer);
    await Promise.all([finish.start(), finish.start()]);
    expect(play.record.value).toMatchObject({ status: 'won', assisted, hints: 0 });
    expect([finish.offer.value, askPlayer.mock.calls]).toEqual([undefined, []]);
  },
);

test('Finish asks first in a daily, and is off in a race', async () => {
  const { play, finish, askPlayer, settings } = await openSure('spider-2', 1, true, {
    origin: DAILY,
    agrees: false,
  });
  await finish.start();
  expect([askPlayer.mock.calls.length, play.isWon.value, play.record.value.assisted]).toEqual([
    1,
    false,
    false,
  ]);
  await startRacing(settings, 1, 'spider-2');
  expect(finish.offer.value).toBeUndefined();
});

test('in a daily, Finish does not tell that an ending which takes thought can be won', async () => {
  const { play, hints, finish } = await openSure('spider-2', 1, false, { origin: DAILY }, false);
  await new Promise(setImmediate);
  expect([finish.offer.value, play.record.value.assisted]).toEqual([undefined, false]);
  await hints.hint();
  expect(finish.offer.value).toBe('free');
});

test('Finish is not offered on a chance that is only high', async () => {
  const { play, hints, finish } = await openCoached({
    game: 'klondike-1',
    deal: 114,
    line: '36 3h',
    made: 0,
    chance: 0.995,
  });
  await hints.hint();
  await finish.start();
  expect([finish.offer.value, play.moves.value]).toEqual([undefined, 0]);
});
