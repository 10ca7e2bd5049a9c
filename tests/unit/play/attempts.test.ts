import { expect, test } from 'vitest';
import { winOf } from '../../support/games';
import { openTab, playAndSave } from '../../support/storage';

const WIN = winOf('spidercells', 1).join(' ');

test('a deal with no move stays current but has no record', async () => {
  const { attempts, records } = openTab();
  const first = await attempts.current();
  await attempts.makeCurrent(first);
  await first.slot.saveClock(first.session.record);
  expect((await openTab().attempts.current()).session.record).toEqual(first.session.record);
  expect(await records()).toEqual([]);
});

test('each game id has its own current game', async () => {
  await playAndSave(openTab('spider-1').attempts.begin(1), 's');
  await playAndSave(openTab('spider-2').attempts.begin(2), 's s');
  expect((await openTab('spider-1').attempts.current()).session.record).toMatchObject({ deal: 1, cursor: 1 });
});

test('a won game gives way to a new deal, but its link shows it', async () => {
  const { attempts } = openTab();
  await playAndSave(attempts.begin(1), WIN);
  expect((await attempts.current()).session.record.deal).not.toBe(1);
  expect((await attempts.ofDeal(1)).session.isWon).toBe(true);
});

test('a link opens the newest record of its deal, and the displaced game stays playing', async () => {
  const { attempts, records } = openTab();
  await playAndSave(attempts.begin(1), WIN);
  await playAndSave(attempts.begin(1), '2a');
  await playAndSave(attempts.begin(2), '5a');
  const linked = await attempts.ofDeal(1);
  expect(linked.session.record.steps).toEqual(['2a']);
  expect((await records()).find(({ deal }) => deal === 2).status).toBe('playing');
});

test.each([
  [{ steps: 7 }, 'damaged'],
  [{ steps: ['1a', '2a'] }, 'damaged'],
  [{ status: 'won' }, 'damaged'],
  [{ version: 2 }, 'newer'],
])('a record with %j is reported as %s and left alone, with the others', async (damage, trouble) => {
  const { attempts, records, put, troubles } = openTab();
  await playAndSave(attempts.begin(2), '5a');
  await playAndSave(attempts.begin(1), '1a');
  const damaged = { ...(await records()).find(({ deal }) => deal === 1), ...damage };
  await put('games', damaged);
  const fresh = await attempts.ofDeal(1);
  await playAndSave(fresh, '3a');
  expect(new Set(troubles)).toEqual(new Set([trouble]));
  expect(fresh.session.record.steps).toEqual(['3a']);
  expect(await records()).toContainEqual(damaged);
  expect((await attempts.ofDeal(2)).session.record.steps).toEqual(['5a']);
});

test('each date keeps its own game, apart from free play at the same deal', async () => {
  const { attempts } = openTab();
  const daily = (date) => ({ kind: 'daily', date, par: 50 });
  await playAndSave(attempts.begin(1), '3a');
  await playAndSave(attempts.begin(1, daily('2026-12-24')), '1a');
  await playAndSave(attempts.begin(2, daily('2026-12-25')), '5a');
  const stepsOf = async (opening) => (await opening)?.session.record.steps;
  expect(await stepsOf(attempts.ofDaily('2026-12-24'))).toEqual(['1a']);
  expect(await stepsOf(attempts.ofDaily('2026-12-25'))).toEqual(['5a']);
  expect(await stepsOf(attempts.ofDaily('2026-12-23'))).toBeUndefined();
  expect(await stepsOf(openTab('spider-1').attempts.ofDaily('2026-12-25'))).toBeUndefined();
  expect(await stepsOf(attempts.current())).toEqual(['3a']);
  expect(await stepsOf(attempts.ofDeal(2))).toEqual([]);
});
