import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { HintSource } from '../../../src/hints/hint-source';
import { WinningLines } from '../../../src/hints/winning-lines';
import { guessMove } from '../../../src/hints/guess';
import { stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { formatMove } from '../../../src/core/notation';
import { GAMES } from '../../../src/games/catalogue';
import { UNKNOWN } from '../../../src/core/question';
import { DealStore } from '../../../src/storage/deal-store';
import { packFacts } from '../../../src/storage/move-list';
import { anyChoices } from '../../support/arbitraries';
import { gameOf, homeTo, lineOf, STUCK, tableOf, wander, poolOf } from '../../support/games';
import { FEWEST_CELLS, FEWEST_MOVES, solvePosition } from '../../support/solving';
import { solverFor } from '../../support/playing';
import { openTab } from '../../support/storage';
import { shareOf } from '../../support/thorough';

const { signal } = new AbortController();
const spiderCells = gameOf('spidercells');

const sourceFor = (game, deal, ask = solverFor(game)) =>
  new HintSource(game, deal, ask, new DealStore(openTab().database));

async function followHints(source, rules, start) {
  let moves = 0;
  for (let position = start; !rules.isWon(position);) {
    const advice = await source.recommend(position, signal);
    expect(advice.verdict).toBe('winnable');
    expect(moves).toBeLessThan(400);
    const step = stepOf(rules, position, advice.move, !advice.isAlone);
    moves += step.moves.length;
    position = step.reached.at(-1);
  }
  return moves;
}

test.each([2, 3, 6])('hints from the start of SpiderCells deal %i end on its proved par', async (deal) => {
  const source = sourceFor(spiderCells, deal);
  expect(await followHints(source, spiderCells.rules, dealPosition(spiderCells.rules, deal))).toBe(
    FEWEST_MOVES[deal - 1],
  );
  expect(source.facts.value).toMatchObject({
    optimal: true,
    grade: FEWEST_CELLS[deal - 1] - 1,
    line: { length: FEWEST_MOVES[deal - 1] },
  });
});

test.each(GAMES)(
  '$id: once a hint is given, following hints wins, wherever the player has strayed',
  async (game) => {
    const [deal] = poolOf(game, 0);
    const source = sourceFor(game, deal);
    let followed = 0;
    await fc.assert(
      fc.asyncProperty(anyChoices(6), async (choices) => {
        const { end } = wander(game.rules, dealPosition(game.rules, deal), choices);
        if ((await source.recommend(end, signal)).verdict === 'winnable')
          followed += await followHints(source, game.rules, end);
      }),
      { numRuns: shareOf(42, GAMES), examples: [[[]]] },
    );
    expect(followed).toBeGreaterThan(0);
  },
);

test('a deal is studied once, unless its stored line does not win', async () => {
  await sourceFor(spiderCells, 2).studied;
  const ask = solverFor(spiderCells);
  const again = sourceFor(spiderCells, 2, ask);
  await again.studied;
  expect(ask).not.toHaveBeenCalled();
  await openTab().put('deals', { ...again.facts.value, line: '5a' });
  const mended = sourceFor(spiderCells, 2, ask);
  await mended.studied;
  expect(mended.facts.value).toEqual(again.facts.value);
});

test('the last winnable position is found, and is only certain when the next is proved lost', async () => {
  const { rules } = spiderCells;
  const { positions } = lineOf(rules, dealPosition(rules, 1), `${STUCK[2]} 24`);
  const index = positions.findLastIndex(
    (position) => solvePosition('spidercells', position).verdict === 'winnable',
  );
  expect(await sourceFor(spiderCells, 1).lastWinnable(positions, signal)).toEqual({ index, certain: true });
  const real = solverFor(spiderCells);
  const unsure = async (request) => ((await real(request)).verdict === 'winnable' ? real(request) : UNKNOWN);
  expect(await sourceFor(spiderCells, 1, unsure).lastWinnable(positions, signal)).toEqual({
    index,
    certain: false,
  });
});

test('the way back stops at a known win, even if the solver can judge nothing else', async () => {
  const { rules } = spiderCells;
  const ask = solverFor(spiderCells);
  const source = sourceFor(spiderCells, 2, ask);
  await source.studied;
  ask.mockResolvedValue(UNKNOWN);
  const { positions } = lineOf(rules, dealPosition(rules, 2), source.facts.value.line.slice(0, 3));
  const strangers = [7, 8, 9].map((deal) => dealPosition(rules, deal));
  const line = [positions[0], strangers[0], strangers[1], positions[3], strangers[2]];
  expect(await source.lastWinnable(line, signal)).toMatchObject({ index: 3 });
});

test('a provisional par is taken up again, and so is a study that the solver dropped', async () => {
  const ask = solverFor(spiderCells).mockResolvedValueOnce(undefined);
  const dropped = sourceFor(spiderCells, 2, ask);
  await dropped.recommend(dealPosition(spiderCells.rules, 2), signal);
  await vi.waitFor(() => expect(dropped.facts.value.optimal).toBe(true), { timeout: 30_000 });
  await openTab().put('deals', packFacts({ ...dropped.facts.value, optimal: false }));
  const again = sourceFor(spiderCells, 2);
  await again.studied;
  expect(again.facts.value.optimal).toBe(true);
});

test('a position that baffled the solver is not searched again', async () => {
  const ask = vi.fn(async () => UNKNOWN);
  const source = sourceFor(gameOf('spider-4'), 1, ask);
  await source.studied;
  for (let count = 0; count < 3; count++)
    await source.recommend(dealPosition(gameOf('spider-4').rules, 1), signal);
  expect(ask.mock.calls.map(([{ purpose }]) => purpose)).toEqual(['par', 'hint']);
});

test('a solver that fails leaves everything unknown', async () => {
  const source = sourceFor(spiderCells, 421, async () => undefined);
  expect(await source.recommend(dealPosition(spiderCells.rules, 421), signal)).toEqual({
    verdict: 'unknown',
  });
  expect(source.facts.value).toMatchObject({ verdict: 'unknown', settled: true });
});

test('a guess tidies the table if it can, else deals, and never shuttles', () => {
  const { rules } = gameOf('spider-4');
  const kings = Object.fromEntries([...'1234567890'].map((name) => [name, 'KS']));
  const guess = (contents, moves = []) => {
    const { positions, end } = lineOf(rules, tableOf(rules, { ...kings, ...contents }), moves);
    const move = guessMove(rules, end, positions);
    return move && formatMove(rules, end, move);
  };
  expect(guess({ 1: '<2C> 8S', 2: '9H', 3: '9S', s: 'AS '.repeat(10) })).toBe('13');
  expect(guess({ 1: '9D 8S', 2: '9H', s: 'AS '.repeat(10) })).toBe('s');
  expect(guess({ 1: '9D 8S', 2: '9H' }, ['12'])).toBeUndefined();
});

test('a hinted move holds autoplay back when that would take a card that the win needs', async () => {
  const { rules } = gameOf('klondike-3');
  const pile = '<KC> <QC> <KS> <QS> <9D> TD';
  const start = tableOf(rules, { s: 'KH KD', w: 'QD JD', 1: pile, 2: 'QH', h: homeTo('JS JC JH 8D') });
  const { end } = lineOf(rules, start, 's');
  const { moves } = solvePosition('klondike-3', end);
  expect(moves.join(' ')).toMatch(/h2[sc]/);
  const lines = new WinningLines(rules);
  await lines.addLine(start, ['s', ...moves], true);
  expect(lines.advise(start)).toEqual({ move: { kind: 'stock' }, isAlone: true });
  expect(lines.advise(lineOf(rules, end, moves.slice(0, -1)).end).isAlone).toBe(false);
});

test.each([
  ['AS', 'wh'],
  ['8S', 'w1'],
  ['KS', 'w2'],
  ['4S', 's'],
])('with %s on the waste, a guess is %s', (waste, token) => {
  const { rules } = gameOf('klondike-3');
  const position = tableOf(rules, { s: '5C', w: waste, 1: '9H' });
  expect(formatMove(rules, position, guessMove(rules, position, []))).toBe(token);
});
