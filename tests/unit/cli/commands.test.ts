import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleCommands } from '../../../scripts/bundle.js';
import { MOVE_LIST, readText } from '../../../src/cli/read-text';
import { DEALS, winOf } from '../../support/games';
import { sample } from '../../support/positions';

/** As the package has them, which starts several times sooner than the source. */
const CLI = ['lib/cli/main.js'];
const WIN = winOf('spidercells', 1).join(' ');
const BLIND = sample('klondike-2026-talon.txt').replace(/<..>|(?<=Talon:.*)\w\w/g, '??');
const folder = mkdtempSync(join(tmpdir(), 'spidercells-'));
beforeAll(bundleCommands);
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = '') =>
  spawnSync(process.execPath, [...CLI, ...args.split(' ')], { input, encoding: 'utf8' });

function fileWith(bytes) {
  writeFileSync(join(folder, 'moves.txt'), bytes);
  return join(folder, 'moves.txt');
}

test('deal prints a JSON line for each deal of a range', () => {
  const lines = run('deal spider-2 616-617 --json').stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(2);
  expect(lines[1]).toBe(JSON.stringify(DEALS.find(({ game, deal }) => game === 'spider-2' && deal === 617)));
});

test('games prints a JSON line for each game', () => {
  const lines = run('games --json').stdout.split('\n');
  expect(lines[0]).toBe('{"id":"spidercells","family":"spidercells","hidesCards":false}');
  expect(lines).toContain('{"id":"klondike-3-vegas","family":"klondike","hidesCards":true}');
});

test('puzzles prints a JSON line for each puzzle, whose solution verify accepts', () => {
  const puzzles = run('puzzles --json')
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(puzzles.length).toBeGreaterThan(1000);
  const [first] = puzzles;
  expect(Object.keys(first)).toEqual(['id', 'game', 'deal', 'from', 'goal', 'length', 'solution', 'rating']);
  expect(run(`verify ${first.game} ${first.deal}`, `${first.from} ${first.solution}`).status).toBe(0);
  const onlyMove = puzzles.find(({ goal }) => goal === 'only-move');
  expect(onlyMove).toMatchObject({ length: 1, solution: expect.stringMatching(/^\S+$/) });
});

test('deal prints a layout for people, from a checkout’s source too', () => {
  const { stdout } = spawnSync(process.execPath, ['scripts/cli.js', 'deal', 'spidercells', '1'], {
    encoding: 'utf8',
  });
  expect(stdout).toContain('SpiderCells, deal 1\n1: JD KD 2S 4C 3S 6D 6S\n');
  expect(run('deal spidercells 1').stdout).toBe(stdout);
});

test.each([
  [WIN, 0, { legal: true, won: true, length: 55 }],
  ['1a 1b', 1, { legal: true, won: false, length: 2 }],
  [
    '1a 2a 1b',
    1,
    { legal: false, won: false, length: 1, at: 2, reason: expect.stringContaining('only one card') },
  ],
])('verify answers case %# with its status and JSON', (moves, status, json) => {
  const result = run('verify spidercells 1 --json', moves);
  expect([result.status, JSON.parse(result.stdout)]).toEqual([status, json]);
});

test('verify reads a file, and names a bad move for people', () => {
  expect(run(`verify spidercells 1 ${fileWith('1a\r\nzz')}`).stdout).toMatch(/^Move 2, "zz", is not legal\./);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFF1a 1b')],
  ['UTF-16LE with a mark', Buffer.from('\uFEFF1a 1b', 'utf16le')],
  ['UTF-16BE with a mark', Buffer.from('\uFEFF1a 1b', 'utf16le').swap16()],
])('a file in %s reads the same', async (_, bytes) => {
  expect(await readText(fileWith(bytes), MOVE_LIST)).toBe('1a 1b');
});

test.each([
  ['dael spider-1 1', '"dael" is not a command'],
  ['deal spider-3 1', '"spider-3" is not a game'],
  ['deal spider-1 9-3', 'runs backwards'],
  ['deal spider-1', 'The deal is missing'],
  ['deal spider-1 1 --jsno', "unknown option '--jsno'"],
  ['solve spider-1 1 --time soon', '"soon" is not a time'],
  ['solve spidercells 1 --after 1a,2a', 'Move 2, "2a", is not legal'],
  ['play freecell 1 --board -', 'not both'],
  ['hint freecell --board -', '(KD) is missing', '1: QD'],
  ['solve klondike-1 --board -', 'needs every card. Only hint', BLIND],
  ['hint klondike-1 --board - --after s', 'bring up a card that is given as ??', BLIND],
  ['solve freecell --board -', '20 kB', ' '.repeat(21_000)],
  ['verify spider-1 0', '"0" is not a deal number'],
  ['verify spider-1 1 missing.txt', 'no such file'],
  ['verify spidercells 1', 'more than 20,000 moves', 'ab '.repeat(20_001)],
  ['verify spidercells 1 -', '4 MB', ' '.repeat(4_100_000)],
])('%s exits with 2 and one line: %s', (args, message, input) => {
  const { status, stdout, stderr } = run(args, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^spidercells: .*\n$/);
  expect(stderr).toContain(message);
});

test('deal stops quietly when its reader leaves', async () => {
  const child = spawn(process.execPath, [...CLI, 'deal', 'spider-4', '1-2147483647']);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
});

test('solve prints a JSON line for each deal, whose moves verify', () => {
  const [won, dead] = run('solve spidercells 420-421 --json')
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(dead).toEqual({
    game: 'spidercells',
    deal: 421,
    verdict: 'unwinnable',
    moves: '',
    optimal: false,
    ms: expect.any(Number),
  });
  expect(run('verify spidercells 420', won.moves).status).toBe(0);
});

test('solve --shortest --after goes on from those moves, and says when it has proved the minimum', () => {
  const before = winOf('spidercells', 1).slice(0, 30).join(',');
  const { moves, optimal } = JSON.parse(
    run(`solve spidercells 1 --shortest --time 50 --json --after ${before}`).stdout,
  );
  expect([optimal, run('verify spidercells 1', `${before} ${moves}`).stdout]).toEqual([
    true,
    'Won in 55 moves.\n',
  ]);
});

test('play, hint and verify agree, on a deal and on its layout', () => {
  const json = (args, input) => JSON.parse(run(`${args} --json`, input).stdout);
  const board = `--board ${fileWith(run('deal klondike-1 5').stdout)}`;
  const played = json('play klondike-1 5');
  const moves = played.moves.split(' ');
  expect(played).toMatchObject({
    game: 'klondike-1',
    deal: 5,
    won: true,
    chances: moves.map(() => expect.any(Number)),
  });
  expect(json(`verify klondike-1 ${board}`, played.moves)).toMatchObject({ won: true });
  expect(json(`hint klondike-1 ${board} --after ${moves.slice(0, 5).join()}`)).toMatchObject({
    move: moves[5],
    reason: expect.stringMatching(/^[A-Z].*\.$/),
    chance: played.chances[5],
    plan: expect.stringMatching(new RegExp(`^${moves[5]}( \\w+)*$`)),
  });
});

test('hint needs no hidden card, and a win from mid-game verifies', () => {
  expect(run('hint klondike-1 --board - --json', BLIND).stdout).toBe(
    run('hint klondike-1 ms2026 --json').stdout,
  );
  const board = 'freecell --board tests/fixtures/layouts/freecell-2024-after-14.txt';
  expect(run(`verify ${board}`, JSON.parse(run(`solve ${board} --json`).stdout).moves).status).toBe(0);
});

test('where nothing is hidden, play follows the solver’s hints to par', () => {
  expect(run('play spidercells 2').stdout).toMatch(/^Deal 2: won in 49 moves\.\n/);
});

test('solve speaks to people, with the progress of a range on standard error', () => {
  const { stdout, stderr } = run('solve spidercells 420-421');
  expect(stdout).toMatch(/^Deal 420: winnable in \d+ moves\.\n.*\nDeal 421: cannot be won \(proved\)\.\n$/);
  expect(stderr).toContain('2 of 2: 1 winnable, 1 unwinnable, 0 unknown');
});

test
  .runIf(existsSync('/dev/full'))
  .each(['deal freecell 1-500', 'solve freecell 1', 'verify freecell 1', '--help'])(
  '%s says in one line that the disk is full',
  (args) => {
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    const { status, stderr } = spawnSync(process.execPath, [...CLI, ...args.split(' ')], {
      stdio,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      2,
      'spidercells: The output could not be written: the disk is full.\n',
    ]);
  },
);
