import { expect, test } from 'vitest';
import { chooseGame, contestOf, openAddress } from '../../../src/play/opening';
import { gameOf, winOf } from '../../support/games';
import { DAILY, startRacing } from '../../support/playing';
import { recordOf } from '../../support/records';
import { clock, openTab, playAndSave, settingsIn } from '../../support/storage';

const offline = () => Promise.reject(new Error('offline'));

test('a family’s page opens the game that was last named', async () => {
  const settings = await settingsIn(openTab().database);
  const chosen = [undefined, gameOf('spider-4'), undefined].map(
    (named) => chooseGame(gameOf('spider-1').family, { game: named }, settings).id,
  );
  expect(chosen).toEqual(['spider-1', 'spider-4', 'spider-4']);
});

test('a daily is not that of a variant which has none, though it was played last', async () => {
  const settings = await settingsIn(openTab().database);
  const game = gameOf('klondike-3-vegas');
  const chosen = [{ game }, {}, { daily: DAILY.date }].map(
    (wanted) => chooseGame(game.family, wanted, settings).id,
  );
  expect(chosen).toEqual(['klondike-3-vegas', 'klondike-3-vegas', 'klondike-3']);
});

test('a link to a won attempt shows it, unless it says to play', async () => {
  const { attempts } = openTab();
  const won = attempts.begin(1);
  await playAndSave(won, winOf('spidercells', 1).join(' '));
  const statusOf = async (wanted) =>
    (await openAddress({ deal: 1, attempt: won.slot.id, ...wanted }, attempts, offline)).value.session.record
      .status;
  expect([await statusOf({}), await statusOf({ play: true })]).toEqual(['won', 'playing']);
});

test('a daily needs its table only until it is begun', async () => {
  const { attempts } = openTab();
  const open = () => openAddress({ daily: DAILY.date }, attempts, offline);
  expect((await open()).reason.code).toBe('daily-not-fetched');
  await playAndSave(attempts.begin(1, DAILY), '1a');
  expect((await open()).value.session.record.steps).toEqual(['1a']);
});

test('practice must be legal', async () => {
  const open = (practice) => openAddress({ deal: 1, attempt: 'p', practice }, openTab().attempts, offline);
  expect((await open(['1a', '2a'])).reason.code).toBe('bad-practice');
  expect((await open(['1a'])).value.session.record.origin).toEqual({ kind: 'practice', from: 1 });
});

test('a race goes back to its room while it is on, and a challenge to its standings until it is won', async () => {
  const settings = await settingsIn(openTab().database);
  const contest = (origin, status) => contestOf(recordOf({ origin, status }), settings, clock.date());
  const race = { kind: 'race', players: 2 };
  expect([contest(race, 'playing'), contest({ kind: 'challenge' }, 'won')]).toEqual([undefined, undefined]);
  await startRacing(settings);
  expect(contest(race, 'playing')).toEqual({ kind: 'race', code: 'ROOM' });
  expect(contest({ kind: 'challenge' }, 'given-up')).toEqual({ kind: 'challenge' });
});
