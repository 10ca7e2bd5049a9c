import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Advisor } from '../../../src/hints/hint-source';
import { Book } from '../../../src/hints/winning-lines';
import { Dealer } from '../../../src/hints/deal-queue';
import { guessMove } from '../../../src/hints/guess';
import { againstPar, parScore } from '../../../src/hints/par';
import { Scout } from '../../../src/hints/scout';
import { stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { formatMove } from '../../../src/core/notation';
import { GAMES } from '../../../src/games/catalogue';
import { poolOf } from '../../../src/games/pools';
import { UNKNOWN } from '../../../src/core/question';
import { DealStore } from '../../../src/storage/deal-store';
import { SettingsStore } from '../../../src/storage/settings';
import { anyChoices } from '../../support/arbitraries';
import { gameOf, homeTo, lineOf, STUCK, tableOf, wander } from '../../support/games';
import { FEWEST_CELLS, FEWEST_MOVES, solvePosition } from '../../support/solving';
import { openTab } from '../../support/storage';

const { signal } = new AbortController();
const spiderCells = gameOf('spidercells');

/** The real solver without its worker, on a hundredth of the effort. */
const solverFor = (game) =>
  vi.fn(async ({ question }) =>
    solvePosition(game.id, question.position, {
      ...question,
      findMs: question.findMs / 100,
      shortenMs: question.shortenMs / 100,
      ...(question.shortenSlices && { shortenSlices: question.shortenSlices / 100 }),
    }),
  );

const advisorFor = (game, deal, ask = solverFor(game)) =>
  new Advisor(game, deal, ask, new DealStore(openTab().database), () => undefined);

async function followHints(advisor, rules, start) {
  let moves = 0;
  for (let position = start; !rules.isWon(position);) {
    const advice = await advisor.recommend(position, signal);
    expect(advice.verdict).toBe('winnable');
    expect(moves).toBeLessThan(400);
    const step = stepOf(rules, position, advice.move, !advice.isAlone);
    moves += step.moves.length;
    position = step.reached.at(-1);
  }
  return moves;
}

test.each([2, 3, 6])('hints from the start of SpiderCells deal %i end on its proved par', async (deal) => {
  const advisor = advisorFor(spiderCells, deal);
  expect(await followHints(advisor, spiderCells.rules, dealPosition(spiderCells.rules, deal))).toBe(
    FEWEST_MOVES[deal - 1],
  );
  expect(advisor.facts).toMatchObject({
    optimal: true,
    grade: FEWEST_CELLS[deal - 1] - 1,
    line: { length: FEWEST_MOVES[deal - 1] },
  });
});

test.each(GAMES)(
  '$id: once a hint is given, following hints wins, wherever the player has strayed',
  async (game) => {
    const advisor = advisorFor(game, 2);
    let followed = 0;
    await fc.assert(
      fc.asyncProperty(anyChoices(6), async (choices) => {
        const { end } = wander(game.rules, dealPosition(game.rules, 2), choices);
        if ((await advisor.recommend(end, signal)).verdict === 'winnable')
          followed += await followHints(advisor, game.rules, end);
      }),
      { numRuns: 6 },
    );
    expect(followed).toBeGreaterThan(0);
  },
);

test('a deal is studied once, unless its stored line does not win', async () => {
  await advisorFor(spiderCells, 2).studied;
  const ask = solverFor(spiderCells);
  const again = advisorFor(spiderCells, 2, ask);
  await again.studied;
  expect(ask).not.toHaveBeenCalled();
  await openTab().put('deals', { ...again.facts, line: ['5a'] });
  const mended = advisorFor(spiderCells, 2, ask);
  await mended.studied;
  expect(mended.facts).toEqual(again.facts);
});

test('the last winnable position is found, and is only certain when the next is proved lost', async () => {
  const { rules } = spiderCells;
  const { positions } = lineOf(rules, dealPosition(rules, 1), `${STUCK[2]} 24`);
  const index = positions.findLastIndex(
    (position) => solvePosition('spidercells', position).verdict === 'winnable',
  );
  expect(await advisorFor(spiderCells, 1).lastWinnable(positions, signal)).toEqual({ index, certain: true });
  const real = solverFor(spiderCells);
  const unsure = async (request) => ((await real(request)).verdict === 'winnable' ? real(request) : UNKNOWN);
  expect(await advisorFor(spiderCells, 1, unsure).lastWinnable(positions, signal)).toEqual({
    index,
    certain: false,
  });
});

test('the way back stops at a known win, even if the solver can judge nothing else', async () => {
  const { rules } = spiderCells;
  const ask = solverFor(spiderCells);
  const advisor = advisorFor(spiderCells, 2, ask);
  await advisor.studied;
  ask.mockResolvedValue(UNKNOWN);
  const { positions } = lineOf(rules, dealPosition(rules, 2), advisor.facts.line.slice(0, 3));
  const strangers = [7, 8, 9].map((deal) => dealPosition(rules, deal));
  const line = [positions[0], strangers[0], strangers[1], positions[3], strangers[2]];
  expect(await advisor.lastWinnable(line, signal)).toMatchObject({ index: 3 });
});

test('a provisional par is taken up again, and so is a study that the solver dropped', async () => {
  const ask = solverFor(spiderCells).mockResolvedValueOnce(undefined);
  const dropped = advisorFor(spiderCells, 2, ask);
  await dropped.recommend(dealPosition(spiderCells.rules, 2), signal);
  await vi.waitFor(() => expect(dropped.facts.optimal).toBe(true), { timeout: 30_000 });
  await openTab().put('deals', { ...dropped.facts, optimal: false });
  const again = advisorFor(spiderCells, 2);
  await again.studied;
  expect(again.facts.optimal).toBe(true);
});

test('a position that baffled the solver is not searched again', async () => {
  const ask = vi.fn(async () => UNKNOWN);
  const advisor = advisorFor(gameOf('spider-4'), 1, ask);
  await advisor.studied;
  for (let count = 0; count < 3; count++)
    await advisor.recommend(dealPosition(gameOf('spider-4').rules, 1), signal);
  expect(ask.mock.calls.map(([{ purpose }]) => purpose)).toEqual(['par', 'hint']);
});

test('a solver that fails leaves everything unknown', async () => {
  const advisor = advisorFor(spiderCells, 421, async () => undefined);
  expect(await advisor.recommend(dealPosition(spiderCells.rules, 421), signal)).toEqual({
    verdict: 'unknown',
  });
  expect(advisor.facts).toMatchObject({ verdict: 'unknown', settled: true });
});

test('the dealer gives a deal from the pool at once, and then ones that it has proved', async () => {
  const settings = await SettingsStore.load(openTab().database);
  settings.set('grade', 3);
  const deals = new DealStore(openTab().database);
  const offers = [5, 421, 2, 48, 576, 78];
  const dealer = new Dealer(spiderCells, settings, () => offers.shift());
  new Scout(spiderCells, dealer, deals, solverFor(spiderCells), () => offers.shift());
  const isReady = () => expect(settings.values.dealsAhead['spidercells 3']).toBeTruthy();
  expect(dealer.take()).toBe(poolOf('spidercells', 3)[5]);
  await vi.waitFor(isReady, { timeout: 30_000 });
  await vi.waitFor(async () => expect(await deals.get('spidercells', 48)).toMatchObject({ optimal: true }), {
    timeout: 30_000,
  });
  expect(dealer.take()).toBe(48);
  await vi.waitFor(isReady, { timeout: 30_000 });
  settings.set('anyDeal', true);
  offers.push(421);
  expect(dealer.take()).toBe(421);
});

test('a guess tidies the table if it can, else deals, and never shuttles', () => {
  const { rules } = gameOf('spider-4');
  const kings = Object.fromEntries([...'1234567890'].map((name) => [name, 'KS']));
  const guess = (contents, moves = []) => {
    const { positions, end } = lineOf(rules, tableOf(rules, { ...kings, ...contents }), moves);
    const move = guessMove(rules, end, positions);
    return move && formatMove(end, move);
  };
  expect(guess({ 1: '<2C> 8S', 2: '9H', 3: '9S', s: 'AS '.repeat(10) })).toBe('13');
  expect(guess({ 1: '9D 8S', 2: '9H', s: 'AS '.repeat(10) })).toBe('s');
  expect(guess({ 1: '9D 8S', 2: '9H' }, ['12'])).toBeUndefined();
});

test.each([
  ['spidercells', true, 50, '50', 'Par', 'On par: no win takes fewer moves.'],
  ['spidercells', true, 54, '50', 'Par', '4 moves over par.'],
  ['spidercells', false, 50, '50?', 'Par (provisional)', 'You matched the provisional par.'],
  ['spider-1', false, 51, '50', 'Par (solver’s best)', '1 move over the solver’s best.'],
  ['spider-1', false, 47, '50', 'Par (solver’s best)', 'You beat the solver’s best by 3 moves!'],
])('%s, proved %s, won in %i', (id, optimal, moves, par, label, words) => {
  const facts = { verdict: 'winnable', moves: 50, optimal, settled: true };
  expect(parScore(gameOf(id), facts)).toMatchObject({ par, 'par-label': label });
  expect(againstPar(gameOf(id), facts, moves)).toBe(words);
});

test('a hinted move holds autoplay back when that would take a card that the win needs', async () => {
  const { rules } = gameOf('klondike-3');
  const pile = '<KC> <QC> <KS> <QS> <9D> TD';
  const start = tableOf(rules, { s: 'KH KD', w: 'QD JD', 1: pile, 2: 'QH', h: homeTo('JS JC JH 8D') });
  const { end } = lineOf(rules, start, 's');
  const { moves } = solvePosition('klondike-3', end);
  expect(moves.join(' ')).toMatch(/h2[sc]/);
  const book = new Book(rules);
  await book.addLine(start, ['s', ...moves], true);
  expect(book.advise(start)).toEqual({ move: { kind: 'stock' }, isAlone: true });
  expect(book.advise(lineOf(rules, end, moves.slice(0, -1)).end).isAlone).toBe(false);
});

test.each([
  ['AS', 'wh'],
  ['8S', 'w1'],
  ['KS', 'w2'],
  ['4S', 's'],
])('with %s on the waste, a guess is %s', (waste, token) => {
  const { rules } = gameOf('klondike-3');
  const position = tableOf(rules, { s: '5C', w: waste, 1: '9H' });
  expect(formatMove(position, guessMove(rules, position, []))).toBe(token);
});
