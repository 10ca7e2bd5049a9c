import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves, refusal } from '../../../src/core/moves';
import { formatMove, parseMove } from '../../../src/core/notation';
import { faceUpCount, isCovered, isEmpty } from '../../../src/core/position';
import { carry, USE_STOCK } from '../../../src/core/rules';
import { keyFor } from '../../../src/table/input/keyboard';
import { placeLabel } from '../../../src/table/overlay/describe';
import { anyLine } from '../../support/arbitraries';
import { said } from '../../support/words';
import { family } from '../../../src/games/family';
import { GAMES } from '../../../src/games/catalogue';
import { GAME_IDS } from '../../../src/games/compiled/ids';
import { shareOf } from '../../support/thorough';

const RUNS = { numRuns: shareOf(900, GAMES) };

const everyConceivableMove = (position) => [
  USE_STOCK,
  ...position.flatMap((source, from) =>
    Array.from({ length: source.cards.length + 2 }, (_, count) =>
      position.map((_, to) => carry({ from, count }, to)),
    ).flat(),
  ),
];

const idsIn = (position) => position.flatMap(({ cards }) => cards.map(({ id }) => id)).sort((a, b) => a - b);
const asSet = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test('the games that have words are those in the list', () => {
  expect([...GAME_IDS].sort()).toEqual(GAMES.map(({ id }) => id).sort());
});

describe.each(GAMES)('$id', (game) => {
  const { rules } = game;

  test('no card is ever lost or doubled, and the top of an uncovered pile is face up', () => {
    const deck = [...Array(52 * rules.decks).keys()];
    fc.assert(
      fc.property(anyLine(game, 80), ({ positions }) => {
        for (const position of positions) {
          expect(idsIn(position)).toEqual(deck);
          expect(
            position.filter(
              (place) =>
                place.kind === 'pile' &&
                !isEmpty(place) &&
                faceUpCount(place) === 0 &&
                !isCovered(position, place),
            ),
          ).toEqual([]);
        }
      }),
      RUNS,
    );
  });

  test('the listed moves are exactly those accepted', () => {
    fc.assert(
      fc.property(anyLine(game), ({ end }) => {
        const accepted = everyConceivableMove(end).filter((move) => refusal(rules, end, move) === undefined);
        expect(asSet(legalMoves(rules, end))).toEqual(asSet(accepted));
      }),
      RUNS,
    );
  });

  test('notation round-trips for every legal move', () => {
    fc.assert(
      fc.property(anyLine(game), ({ end }) => {
        for (const move of legalMoves(rules, end))
          expect(parseMove(rules, end, formatMove(rules, end, move)).value).toEqual(move);
      }),
      RUNS,
    );
  });

  test('its family’s declaration is plain data, as a page carries it', () => {
    const carried = JSON.parse(JSON.stringify(game.family.declared));
    expect(carried).toStrictEqual(game.family.declared);
    expect(family(carried)).toBe(game.family);
  });

  test('its id stands for it in JSON, by which views compare their state', () => {
    expect(JSON.stringify({ game })).toBe(`{"game":"${game.id}"}`);
  });

  test('every place but the foundations has a name of its own, and a key unless it lies among rows', () => {
    const position = dealPosition(rules, 1);
    const places = position.filter(
      (place, at) => place.kind !== 'foundation' || position[at - 1]?.kind !== 'foundation',
    );
    const keys = places
      .filter(({ kind, spot }) => !spot && kind !== 'discard')
      .map((place) => keyFor(position, place));
    expect(new Set(places.map((place) => placeLabel({ ...place, cards: [], faceDown: 0 }))).size).toBe(
      places.length,
    );
    expect(new Set([...keys, 'h', 'z', '', undefined]).size).toBe(keys.length + 4);
  });

  test('any token gives a legal move or a reason', () => {
    const token = fc.oneof(
      fc.string(),
      fc.stringMatching(rules.clears ? /^([2-9atjqk][cdhs]){1,2}$/ : /^[0-9a-hkws]{2}(v[0-9a-f]|[cdhs])?$/),
    );
    fc.assert(
      fc.property(anyLine(game), fc.array(token, { minLength: 30, maxLength: 30 }), ({ end }, tokens) => {
        for (const text of tokens) {
          const move = parseMove(rules, end, text);
          if (move.ok) expect(legalMoves(rules, end)).toContainEqual(move.value);
          else expect(said(move.reason)).toMatch(/^\S.*\.$/);
        }
      }),
      RUNS,
    );
  });
});
