import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Position } from '../../src/core/position';
import { parseAddress } from '../../src/play/address';
import { addressIn } from '../../src/play/links';
import { parseSetup } from '../../src/play/setup';
import { parseDealRange } from '../../src/cli/starts';
import { UsageError } from '../../src/cli/usage-error';
import { dealPosition, LAST_DEAL, type DealId } from '../../src/core/deal';
import { codeOf, layoutCodeOf, parseLayout, parsePartlyKnown } from '../../src/core/layout';
import { replay, splitMoves } from '../../src/core/replay';
import { ok, type Success, type Problem } from '../../src/core/result';
import { type Game } from '../../src/games/catalogue';
import { explainFrom } from '../../src/i18n/explain';
import { t } from '../../src/i18n/t';
import { believe, formatChallenge, parseChallenge } from '../../src/race/challenge';
import { parseCode } from '../../src/race/code';
import type { Signed } from '../../src/race/document';
import { identityOf, seal } from '../../src/relay/envelope';
import { unpackWin } from '../../src/race/line-code';
import { parseName } from '../../src/race/name';
import { roomOf } from '../../src/race/room';
import { unseal } from '../../src/race/ledger';
import { formatReviewLink, parseReviewLink, type ReadLink } from '../../src/review/link';
import { parsePasted } from '../../src/review/pasted';
import type { Backup } from '../../src/storage/backup/format';
import { readBackup } from '../../src/storage/backup/read';
import { carriedGame, parseCarriedGame } from '../../src/storage/carried-game';
import { findSyncLink, gameFragment, pairingFragment } from '../../src/sync/links';
import { recordOf } from './records';
import { damagedText, damagedValue } from './damage';
import { DEALS, gameOf, lineOf, winOf } from './games';
import { sample } from './positions';
import { anyKeys, documentOf, packed, startOf } from './racing';
import { CATALOGUED, solutionSample, solverOutput } from './solutions';

const klondike = gameOf('klondike-3');
const spiderCells = gameOf('spidercells');
const freeCell = gameOf('freecell');
const BOARD = layoutCodeOf(dealPosition(freeCell.rules, 1));
const MID_GAME = sample('freecell-2024-after-14.txt');
const MOVES = winOf('klondike-3', 1);
const LAYOUT = DEALS.find(({ game }) => game.startsWith('klondike'))!;
const BACKUP = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url), 'utf8');

const line = packed('spidercells', 1, winOf('spidercells', 1));
const wins = believe(
  spiderCells,
  1,
  ['Ann', 'Bö'].map((name) => ({ tag: `t${name[0]}`, name, line, assisted: false })),
);

const [keys, author] = [anyKeys(), identityOf()];
const DOCUMENT = documentOf({
  chosen: { turn: 1, terms: { game: 'spider-2', minutes: 5, undo: true } },
  starts: [startOf([author.id])],
  entries: [{ round: 1, by: author.id, moves: 55, percent: 100, end: 'won', line }],
});
const SEALED = Buffer.from(seal(keys, author, DOCUMENT)).toString('latin1');

const endOf = ({ rules }: Game, deal: DealId, moves: readonly string[]): Position =>
  lineOf(rules, dealPosition(rules, deal), [...moves]).end;
const wonBy = (game: Game, deal: DealId, moves: readonly string[]): boolean =>
  game.rules.isWon(endOf(game, deal, moves));
const isDeal = (deal: DealId): boolean =>
  typeof deal === 'number' && Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL;

/** A refusal is a problem's code, or the words for it. */
type Outcome<T> = Success<T> | { ok: false; reason: Problem | string };

interface Reader<Input, T> {
  input: fc.Arbitrary<Input>;
  read(input: Input): Outcome<T> | Promise<Outcome<T>>;
  isSound(value: T): boolean;
}

const reader = <Input, T>(parts: Reader<Input, T>): Reader<Input, T> => parts;
const fail = <P extends Problem | string>(reason: P): { ok: false; reason: P } => ({ ok: false, reason });

function hasEachCardOnce(position: Position): boolean {
  const names = position.flatMap(({ cards }) => cards.map(({ rank, suit }) => rank + suit));
  return names.length === 52 && new Set(names).size === 52;
}

const layoutReader = ({ rules }: Game, ...samples: string[]): Reader<string, { position: Position }> => ({
  input: damagedText(...samples),
  read(text) {
    const layout = parsePartlyKnown(rules, text);
    return layout.ok ? layout : fail(explainFrom(t.layout.of, layout.reason));
  },
  isSound: ({ position }) => hasEachCardOnce(position),
});

/** A room passes over what it cannot read, and tells the player only of a newer version. */
function readDocument(sealed: Uint8Array): Outcome<{ document: Signed; room: ReturnType<typeof roomOf> }> {
  const document = unseal(keys, author.id, sealed);
  return typeof document === 'object'
    ? ok({ document, room: roomOf([document]) })
    : fail('It is passed over.');
}

const solutionsOf = (game: string, deal: string, ...samples: string[]): Reader<string, ReadLink> => ({
  input: damagedText(...samples),
  read(moves) {
    const pasted = parsePasted({ game, deal, moves });
    return pasted.ok ? parseReviewLink(pasted.value) : pasted;
  },
  isSound: ({ game, deal, moves }) => endOf(game, deal, moves).flatMap(({ cards }) => cards).length === 52,
});

/** Every reader of outside input: how its input is damaged, how it is called, and what holds of a value from it. */
export const READERS: Record<string, Reader<string | Uint8Array, unknown>> = {
  notation: reader({
    input: damagedText(MOVES.join(' '), MOVES.join(',\r\n')),
    read(text) {
      const tokens = splitMoves(text);
      const fault = tokens.ok && replay(klondike.rules, dealPosition(klondike.rules, 1), tokens.value).fault;
      return fault ? fail(fault) : tokens;
    },
    isSound: (tokens) => endOf(klondike, 1, tokens).flatMap(({ cards }) => cards).length === 52,
  }),
  solutions: solutionsOf('freecell', '', CATALOGUED, solverOutput('-p -t -sam').slice(0, 3000)),
  'Patsolve’s solutions': solutionsOf('seahaven', '1', solutionSample('patsolve-seahaven-1')),
  'DBM solutions': solutionsOf('freecell', '2029', solutionSample('dbm-freecell-2029')),
  'solutions with ten piles': solutionsOf(
    'simple-simon',
    '2',
    solutionSample('simple-simon-2-m-sn').replace(/^(52 51 72)[^]*/m, '$1'),
    solutionSample('simple-simon-2-t').slice(0, 3000),
  ),
  'typed layouts': layoutReader(
    freeCell,
    `My game\n${BOARD.replace(/.{16}/g, '$&\n').replace(/\w\w/g, '$& ')}`,
  ),
  'positions in mid-game': layoutReader(freeCell, MID_GAME),
  'Solvitaire’s deals': layoutReader(freeCell, sample('freecell-2025-solvitaire.json')),
  'PySol’s deals': layoutReader(klondike, sample('klondike-2026-talon.txt')),
  'MinimalKlondike’s deals': layoutReader(klondike, sample('klondike-2027-digits.txt')),
  'decks in a row': layoutReader(gameOf('pyramid'), BOARD.replace(/../g, '$& ')),
  'positions with unknown cards': layoutReader(
    klondike,
    sample('klondike-2026-talon.txt').replace(/<..>/g, '??'),
  ),
  'position links': reader({
    input: damagedText(
      `board=${codeOf(freeCell.rules, (parseLayout(freeCell.rules, MID_GAME) as Success<Position>).value)}`,
    ),
    read: (hash) => parseAddress(freeCell.family, { search: '', hash: `#${hash}` }, '2026-12-25'),
    isSound: ({ deal = BOARD }) => hasEachCardOnce(dealPosition(freeCell.rules, deal)),
  }),
  'layout links': reader({
    input: damagedText(`board=${BOARD}`),
    read: (hash) => parseAddress(freeCell.family, { search: '', hash: `#${hash}` }, '2026-12-25'),
    isSound: ({ deal = BOARD }) => new Set(String(deal).match(/../g)).size === 52,
  }),
  'table addresses': reader({
    input: damagedText(
      'suits=2&deal=617&attempt=a1&play=1',
      'suits=4&daily=2026-12-25',
      'suits=1&level=hard',
    ),
    read(query) {
      const address = parseAddress(gameOf('spider-1').family, { search: query, hash: '' }, '2026-12-25');
      return address.ok ? address : fail({ ...address.reason, family: 'Spider' });
    },
    isSound: ({ game, deal = 1, daily = '2026-12-25' }) =>
      (game?.family ?? gameOf('spider-1').family) === gameOf('spider-1').family &&
      isDeal(deal) &&
      new Date(daily).toISOString().startsWith(daily),
  }),
  layouts: layoutReader(klondike, JSON.stringify(LAYOUT), `${LAYOUT.piles.join('\n')}\ns: ${LAYOUT.stock}`),
  'review links': reader({
    input: damagedText(
      formatReviewLink({ game: klondike, deal: 1, moves: MOVES, at: 9, hinted: [2, 5, 6, 7] }),
    ),
    read: parseReviewLink,
    isSound: ({ game, deal, moves, at }) => endOf(game, deal, moves) && at >= 0 && at <= moves.length,
  }),
  'challenge links': reader({
    input: damagedText(formatChallenge({ game: spiderCells, deal: 1, wins }, wins[0]!)),
    read: parseChallenge,
    isSound: ({ game, deal, wins }) =>
      wins.length > 0 && wins.every((win) => wonBy(game, deal, unpackWin(game, deal, win.line)!)),
  }),
  'pairing and game links': reader<string, { secret: string } | Backup>({
    input: damagedText(
      `#${pairingFragment('0123456789abcdef'.repeat(2))}`,
      `#${gameFragment(carriedGame(recordOf({ steps: ['1a', '1b'], status: 'playing' }), [], []))}`,
    ),
    read(text) {
      const link = findSyncLink(text) ?? fail({ code: 'not-games' });
      if (!link.ok) return fail(t.sync.problem[link.reason.code]());
      return 'secret' in link.value ? ok(link.value) : parseCarriedGame(link.value.items);
    },
    isSound: (value) =>
      'secret' in value
        ? value.secret.length === 32
        : value.games.every(({ game, deal, steps }) => endOf(gameOf(game), deal, steps)),
  }),
  'set-up links': reader({
    input: damagedText(
      'lang=de&game=spider-2&level=hard&table=blue&simple=0&largeIndices=1&fourColours=0&highContrast=0',
    ),
    read(text) {
      const setup = parseSetup(text, ['de']);
      return setup.ok ? setup : fail(t.setup.badValue(setup.reason));
    },
    isSound: ({ game, level, lang }) => game.grades.includes(level) && lang === 'de',
  }),
  'pasted links': reader({
    input: damagedText(
      'See https://example.org/spider/?deal=5.',
      'https://other.example/setup/#lang=de&simple=1',
    ),
    read(text) {
      const address = addressIn(text, 'example.org/');
      return address === undefined ? fail(t.race.notOurLink()) : ok(address);
    },
    isSound: (address) => new URL(`/${address}`, 'https://example.org').host === 'example.org',
  }),
  'room codes': reader({
    input: damagedText('7K3QP-9XM2A', 'https://example.org/race/#7K3QP-9XM2A'),
    read: parseCode,
    isSound: (code) => /^[\dA-HJKMNP-TV-Z]{10}$/.test(code),
  }),
  names: reader({
    input: damagedText('Zoë van Dijk'),
    read: parseName,
    isSound: (name) => name.length <= 144 && name.isWellFormed() && !/[\p{Cc}\u202E]/u.test(name),
  }),
  'deal ranges': reader({
    input: damagedText('617-1000'),
    read(text) {
      try {
        return ok(parseDealRange(klondike.rules, text));
      } catch (error) {
        if (error instanceof UsageError) return fail(error.message);
        throw error;
      }
    },
    isSound: ({ first, last }) => isDeal(first) && isDeal(last) && first <= last,
  }),
  backups: reader({
    input: fc.oneof(
      damagedText(BACKUP),
      damagedValue(JSON.parse(BACKUP)).map((value) => JSON.stringify(value)),
    ),
    read: (text) => readBackup(new Blob([text]), () => undefined),
    isSound: ({ games }) =>
      games.every(({ game, deal, steps, cursor, status }) => {
        const moves = steps.slice(0, cursor).flatMap((step) => step.split(' '));
        return wonBy(gameOf(game), deal, moves) === (status === 'won');
      }),
  }),
  'race documents': reader({
    input: fc.oneof(
      damagedText(SEALED).map((text) => Buffer.from(text, 'latin1')),
      damagedValue(DOCUMENT).map((document) => seal(keys, author, document)),
    ),
    read: readDocument,
    isSound: ({ room }) =>
      room.rounds
        .flatMap(({ standings }) => standings)
        .every(({ state, moves }) => state !== 'finished' || moves === 55),
  }),
};
