import { expect, test, vi } from 'vitest';
import { winOf } from '../../support/games';
import { DAILY, makeMoves, openTable } from '../../support/playing';
import { clock, openTab } from '../../support/storage';

const WIN = winOf('spidercells', 1);

/** What the game's bare page would open, once every write is in. */
async function currentDeal() {
  const tab = openTab();
  await tab.records();
  return (await tab.attempts.current()).session.record.deal;
}

const look = (deal) => openTable({ open: (attempts) => attempts.ofDeal(deal) });

const WAYS_TO_LOOK = {
  'a link to a new deal': () => look(5),
  'a won game': () => look(1),
  'Play again': async () => (await look(1)).play.playAgain(),
  'a typed deal': async () => (await look(617)).play.openDeal(5),
  'New game from a daily': async () => (await openTable({ origin: DAILY, moves: '1a' })).play.newGame(),
  'New game from practice': async () =>
    (await openTable({ origin: { kind: 'practice', from: 0 } })).play.newGame(),
  'a hint in a new deal': async () => (await look(5)).play.noteHelp('hint'),
  'a hint in an earlier game': async () => (await look(2)).play.noteHelp('hint'),
  'giving up an earlier game': async () => (await look(2)).play.giveUp(),
};

test.each(Object.keys(WAYS_TO_LOOK))('%s leaves the unfinished game current', async (way) => {
  await openTable({ moves: WIN });
  await openTable({ deal: 2, moves: '1a' });
  await openTable({ deal: 617, moves: '1a' });
  clock.pass(1000);
  await WAYS_TO_LOOK[way]();
  expect(await currentDeal()).toBe(617);
});

test('a move in another game displaces it, and it is offered back', async () => {
  await openTable({ deal: 617, moves: '1a 2b' });
  const { play } = await look(5);
  makeMoves(play, '1a');
  await vi.waitFor(() => expect(play.displaced.value).toMatchObject({ deal: 617, status: 'playing' }));
  expect(await currentDeal()).toBe(5);
  await play.resumeDisplaced();
  expect([play.moves.value, play.displaced.value, await currentDeal()]).toEqual([2, undefined, 617]);
});

test.each(['undo', 'redo', 'restart'])('so does %s', async (command) => {
  const other = await openTable({ deal: 5, moves: '1a 2b' });
  other.play.undo();
  await other.records();
  clock.pass(1000);
  await openTable({ deal: 617, moves: '1a' });
  clock.pass(1000);
  const { play } = await look(5);
  play[command]();
  await vi.waitFor(() => expect(play.displaced.value).toMatchObject({ deal: 617, status: 'playing' }));
  expect(await currentDeal()).toBe(5);
});

test('so does a move in a tab that had been displaced itself', async () => {
  const { play } = await openTable({ deal: 617, moves: '1a' });
  await (await openTable({ deal: 5, moves: '1a' })).records();
  await play.catchUp();
  makeMoves(play, '2b');
  await vi.waitFor(() => expect(play.displaced.value).toMatchObject({ deal: 5 }));
});

test('nothing is offered back if the game before was finished', async () => {
  const { play, records } = await openTable({ deal: 617, moves: '1a' });
  play.newGame();
  expect(await currentDeal()).toBe(play.deal.value);
  makeMoves(play, '1a');
  await records();
  await records();
  expect(play.displaced.value).toBeUndefined();
});

test('help before the first move still counts after a reload, though another game is current', async () => {
  await openTable({ deal: 617, moves: '1a' });
  const first = await look(1);
  first.play.noteHelp('hint');
  await vi.waitFor(() => expect(first.settings.get('reviewed')).toHaveLength(1));
  const { play } = await look(1);
  makeMoves(play, WIN);
  expect(play.record.value.assisted).toBe(true);
});

test.each([
  ['daily', DAILY, (attempts) => attempts.ofDaily(DAILY.date)],
  ['deal', undefined, (attempts) => attempts.ofDeal(1)],
])('a won %s shows its result again after an untouched Play again', async (_, origin, open) => {
  const { play, records } = await openTable({ origin, moves: WIN });
  play.playAgain();
  await records();
  expect((await openTable({ open })).play.isWon.value).toBe(true);
});
