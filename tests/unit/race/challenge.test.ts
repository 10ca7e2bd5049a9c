import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renamedAsIn, withOwnWin } from '../../../src/race/own-win';
import { dealPosition } from '../../../src/core/deal';
import { applyMove, legalMoves } from '../../../src/core/moves';
import { formatMove } from '../../../src/core/notation';
import {
  believe,
  formatChallenge,
  isChallenge,
  mergeWins,
  parseChallenge,
} from '../../../src/race/challenge';
import { unpackWin } from '../../../src/race/line-code';
import { gameOf, lineOf, valueOf, winOf, WINS } from '../../support/games';
import { packed, winTaking } from '../../support/racing';
import { said } from '../../support/words';

const game = gameOf('spidercells');
const SHORTEST = winOf('spidercells', 1).length;

const winBy = (name, extra, fields) =>
  believe(game, 1, [
    { tag: name, name, line: packed('spidercells', 1, winTaking(extra)), assisted: false, ...fields },
  ])[0];
const linkOf = (...wins) => formatChallenge({ game, deal: 1, wins }, wins[0]);
const scores = (wins) => wins.map(({ name, moves }) => `${name} ${moves - SHORTEST}`);

test.each(WINS)('a win of $game deal $deal is packed and replayed', ({ game, deal, moves }) => {
  const line = packed(game, deal, moves);
  expect(unpackWin(gameOf(game), deal, line)?.length).toBe(moves.split(' ').length);
  expect(unpackWin(gameOf(game), deal + 1, line)?.length).toBeUndefined();
});

test('a link of version 1 always opens', () => {
  const link =
    'challenge=1&game=spider-2&deal=1&r=a1b2c3.Wm_Dqw.BfvDgvshGTvVdLYoD9hUq5RBA02J95czRnxP60LXwe8I2gsmQi1m0edABmgkh7uyVSdhl0tPuRLc080BP8ko3F8YKnrgxlsvy2bUxL8yMVQ.0&end=1';
  expect(valueOf(parseChallenge(link))).toMatchObject({
    deal: 1,
    wins: [{ name: 'Zoë', moves: winOf('spider-2', 1).length }],
  });
});

test('a link carries names in any script, and whether there was help', () => {
  const wins = [winBy('a', 0, { name: '李 & <b>.مريم#' }), winBy('b', 1, { assisted: true })];
  expect(valueOf(parseChallenge(linkOf(...wins)))).toEqual({ game, deal: 1, wins, leftOut: 0 });
});

test('links merge in any order: each player keeps their best, and namesakes stay two', () => {
  const wins = [
    winBy('Ann', 5),
    winBy('Ann', 2),
    winBy('Ann', 0, { assisted: true }),
    winBy('Bo', 1),
    winBy('x', 3, { name: 'Bo' }),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray([...wins, ...wins], { minLength: 10 }), (mixed) => {
      expect(scores(mergeWins(mixed))).toEqual(['Bo 1', 'Ann 2', 'Bo 3']);
    }),
  );
});

test('of more than twelve results, one’s own stays and the longest of the rest goes', () => {
  const wins = Array.from({ length: 13 }, (_, extra) => winBy(`p${extra}`, extra));
  expect(scores(mergeWins(wins, 'p12')).slice(10)).toEqual(['p10 10', 'p12 12']);
});

/** A recorded win, with a run shuttled to and fro near its end, where each move has the most choices. */
function dawdling(length) {
  const { rules } = gameOf('spider-4');
  const tokens = winOf('spider-4', 1);
  const { positions } = lineOf(rules, dealPosition(rules, 1), tokens);
  const at = tokens.length - 10;
  const trips = legalMoves(rules, positions[at]).flatMap((out) => {
    const there = applyMove(rules, positions[at], out);
    const back = legalMoves(rules, there).find(
      ({ from, to, count }) => from === out.to && to === out.from && count === out.count,
    );
    return back ? [[formatMove(rules, positions[at], out), formatMove(rules, there, back)]] : [];
  });
  const padding = Array(Math.ceil((length - tokens.length) / 2))
    .fill(trips[0])
    .flat();
  return packed('spider-4', 1, tokens.toSpliced(at, 0, ...padding));
}

test.each([
  [500, 12],
  [2000, 3],
])(
  'twelve four-suit wins of %i moves, with the longest names, stay under 8,000 characters',
  (length, kept) => {
    const line = dawdling(length);
    const claims = Array.from({ length: 12 }, (_, tag) => ({
      tag: `tag${tag}00`,
      name: '🂡'.repeat(24),
      line,
      assisted: false,
    }));
    const link = formatChallenge({ game: gameOf('spider-4'), deal: 1, wins: claims }, claims[11]);
    expect(link.length).toBeLessThanOrEqual(7800);
    const { wins } = valueOf(parseChallenge(link));
    expect(wins.length).toBeGreaterThanOrEqual(kept);
    expect(wins.map(({ tag }) => tag)).toContain(claims[11].tag);
  },
);

test('a link that is cut short anywhere says so', () => {
  const link = linkOf(winBy('Ann', 0), winBy('Bo', 1));
  for (let length = 1; length < link.length - 2; length++) {
    expect(isChallenge(link.slice(0, length))).toBe(true);
    expect(said(parseChallenge(link.slice(0, length)).reason)).toContain('cut short');
  }
});

test('a result that does not replay is left out', () => {
  const forged = { ...winBy('Eve', 0), line: packed('spidercells', 1, ['1a']) };
  expect(valueOf(parseChallenge(linkOf(forged, winBy('Bo', 1))))).toMatchObject({
    wins: [{ name: 'Bo' }],
    leftOut: 1,
  });
});

test.each([
  ['challenge=1', 'challenge=2', 'newer version'],
  ['game=spidercells', 'game=poker', 'no game "poker"'],
  ['deal=1', 'deal=0', '"0" is not a deal number'],
  ['deal=1', 'deal=2', 'no result in it replays'],
  ['&end', `${'&r=x'.repeat(12)}&end`, 'more than 12'],
])('with %s changed to %s, a link is refused', (part, changed, reason) => {
  expect(said(parseChallenge(linkOf(winBy('Ann', 0)).replace(part, changed)).reason)).toContain(reason);
});

test('a player who takes a new name is still one player, with their best win', () => {
  const wins = withOwnWin([winBy('Ann', 1), winBy('Bo', 2)], winBy('Annie', 3, { tag: 'Ann' }));
  expect(scores(wins)).toEqual(['Annie 1', 'Bo 2']);
  const stored = [winBy('Ann', 1)];
  const linked = [winBy('Annie', 3, { tag: 'Ann' })];
  expect(scores(mergeWins([...renamedAsIn(linked, stored), ...linked]))).toEqual(['Annie 1']);
});

test('an old link with two names under one tag shows both', () => {
  const shared = [winBy('Mum', 1, { tag: 'pad' }), winBy('Dad', 3, { tag: 'pad' })];
  expect(scores(parseChallenge(linkOf(...shared)).value.wins)).toEqual(['Mum 1', 'Dad 3']);
});
