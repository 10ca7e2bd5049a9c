import { expect, test, vi } from 'vitest';
import { UNKNOWN } from '../../../src/core/question';
import { USE_STOCK } from '../../../src/core/rules';
import { LOST_KLONDIKE } from '../../support/coaching';
import { gameOf } from '../../support/games';
import { DAILY, makeMoves, openTableWithHelp, solverFor, startRacing } from '../../support/playing';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const LOST = { game: 'klondike-1', deal: 20, moves: LOST_KLONDIKE };
const ask = ({ question }) =>
  solverFor(gameOf(LOST.game))({ question: { ...question, findMs: 50_000, shortenMs: 0 } });
const openLost = (options) => openTableWithHelp({ ...LOST, ask, ...options });

async function followHints({ play, hints }, most = 500) {
  for (let made = 0; made < most && !play.isWon.value; made++) {
    await hints.hint();
    expect([hints.reply.value.kind, play.hint.value?.from]).toEqual(['way-on', 'solver']);
    play.move(play.hint.value.move);
  }
  return play.isWon.value;
}

test.each([true, false])('after the way back the hints win, with autoplay %s', async (autoplay) => {
  const table = await openLost();
  await table.settings.set('autoplay', autoplay);
  await table.hints.goBack();
  expect(table.hints.reply.value).toEqual({ kind: 'went-back', to: 'certain' });
  expect(await followHints(table)).toBe(true);
});

test('they win after a reload too, and from wherever the player strays that can be won', async () => {
  const first = await openLost();
  await first.hints.goBack();
  await followHints(first, 3);
  await until(async () => expect(await first.records()).toMatchObject([{ wentBack: true }]));
  const table = await openLost({ moves: undefined, open: () => first.attempts.ofDeal(LOST.deal) });
  makeMoves(table.play, 's s s');
  expect(await followHints(table)).toBe(true);
});

test('a player who loses it again is told so by Hint, and led back again', async () => {
  const table = await openLost();
  await table.hints.goBack();
  table.play.redo();
  await table.hints.hint();
  expect(table.hints.reply.value.kind).toBe('lost');
  await table.hints.goBack();
  expect(await followHints(table)).toBe(true);
});

test('where the solver cannot tell, a hint after the way back leads back and does not guess', async () => {
  const { play, hints } = await openTableWithHelp({
    game: 'freecell',
    moves: '1a 1b',
    ask: async () => UNKNOWN,
  });
  play.goBackTo(1);
  await hints.hint();
  expect([hints.reply.value.kind, play.hint.value]).toEqual(['astray', undefined]);
});

test('the way back from a position that can be won stays there', async () => {
  const { play, hints } = await openLost({ moves: '71 71 71 27 s' });
  const position = play.position.value;
  await hints.goBack();
  expect([play.position.value, hints.reply.value.to]).toEqual([position, 'known']);
});

test('after the way back the indicator has the solver’s verdict in place of the coach’s chance', async () => {
  const { hints, indicator, settings } = await openLost();
  await settings.set('chance', true);
  await hints.goBack();
  await until(() => expect(indicator.value).toBe('winnable'));
});

/** A table one move after the last that can be won, where no card that shows gives the loss away. */
async function openJustLost(options) {
  const probe = await openLost();
  await probe.hints.goBack();
  const steps = LOST_KLONDIKE.split(' ').slice(0, probe.play.record.value.cursor + 1);
  const spy = vi.fn(ask);
  return openLost({ moves: steps, ask: spy, ...options });
}

test('Simple mode tells of a loss as soon as it is proved, which counts as help, until it is undone', async () => {
  const { play, deadEnd, settings, hints } = await openJustLost();
  await settings.set('simple', true);
  await until(() => expect(deadEnd.value).toBe('lost'));
  expect(play.record.value).toMatchObject({ assisted: true, hints: 0 });
  play.move(USE_STOCK);
  expect(deadEnd.value).toBe('lost');
  await hints.hint();
  expect(hints.reply.value.kind).toBe('lost');
  await hints.goBack();
  expect(deadEnd.value).toBeUndefined();
});

test.each([
  ['ordinary play', undefined, () => undefined],
  ['a daily in Simple mode', DAILY, (settings) => settings.set('simple', true)],
  [
    'a deal that is being raced',
    undefined,
    (settings) => Promise.all([startRacing(settings, LOST.deal, LOST.game), settings.set('simple', true)]),
  ],
])('%s hears nothing of a loss that rests on hidden cards', async (_, origin, prepare) => {
  const { play, deadEnd, settings, ask: asked, facts, grade } = await openJustLost({ origin });
  await prepare(settings);
  await until(() => expect([facts.value.settled, typeof grade.value]).toEqual([true, 'number']));
  expect(asked.mock.calls.map(([{ purpose }]) => purpose)).not.toContain('indicator');
  expect([deadEnd.value, play.record.value.assisted]).toEqual([undefined, false]);
});

test('a player with only idle moves left is told so, at no cost to a daily’s medal', async () => {
  const { play, deadEnd } = await openLost({ origin: DAILY });
  await until(() => expect(deadEnd.value).toBe('stuck'));
  expect([play.isStuck.value, play.record.value.assisted]).toEqual([false, false]);
});

test('a proof that is slower than the player’s taps still reaches them', async () => {
  let answer;
  const slow = (request) =>
    request.purpose === 'par'
      ? ask(request)
      : new Promise((resolve) => (answer ??= () => resolve(ask(request))));
  const { play, deadEnd, settings } = await openJustLost({ ask: slow });
  await settings.set('simple', true);
  makeMoves(play, 's s s');
  answer();
  await until(() => expect(deadEnd.value).toBe('lost'));
});
