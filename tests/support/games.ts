import { readFileSync } from 'node:fs';
import { parseCard } from '../../src/core/card';
import { dealPosition } from '../../src/core/deal';
import { applyMove, legalMoves } from '../../src/core/moves';
import { replay } from '../../src/core/replay';
import { GAMES, gameWithId } from '../../src/games/catalogue';
import { FURTHER_GAMES } from './further-games';
import { said } from './words';
import { poolIn } from '../../src/games/pools';

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));

export const DEALS = vectors('deals');
export const FURTHER = vectors('further-games');
export const FACTS = vectors('facts');
/** The second file's lines are from our own solver, so they serve as ways to play and prove nothing. */
export const WINS = [...vectors('wins'), ...vectors('own-wins')];

/** Being in the list of games is all that it takes to get the tests that go through these. */
export const EVERY_GAME = [...GAMES, ...FURTHER_GAMES.filter(({ id }) => !gameWithId(id))];

export const gameOf = (id) => EVERY_GAME.find((game) => game.id === id);

export const poolsOf = ({ family }) =>
  JSON.parse(readFileSync(new URL(`../../src/games/${family.id}/pools.json`, import.meta.url), 'utf8'));

export const poolOf = (game, grade) => poolIn(poolsOf(game), game.id, grade);

export const winOf = (game, deal) =>
  WINS.find((win) => win.game === game && win.deal === deal).moves.split(' ');

export function valueOf(result) {
  if (!result.ok) throw new Error(said(result.reason));
  return result.value;
}

/** Replays moves that must be legal. */
export function lineOf(rules, start, moves) {
  const line = replay(rules, start, typeof moves === 'string' ? moves.split(' ') : moves);
  if (line.fault) throw new Error(said(line.fault));
  return line;
}

/** A game's table, empty but for the places named: `{ 1: '<5D> 9S', a: 'KH', h: ['AS', 'AD'] }`. */
export function tableOf(rules, contents) {
  let id = 0;
  const foundations = [...(contents.h ?? [])];
  return dealPosition(rules, 1).map((place) => {
    const text = (place.name === 'h' ? foundations.shift() : contents[place.name]) ?? '';
    const tokens = text.match(/\S+/g) ?? [];
    const cards = tokens.map((token) => ({ ...parseCard(token.replace(/[<>]/g, '')), id: id++ }));
    const faceDown =
      place.kind === 'stock' ? cards.length : tokens.filter((token) => token[0] === '<').length;
    return { ...place, cards, faceDown };
  });
}

export const indexOf = (position, name) => position.findIndex((place) => place.name === name);

export const runOf = (suit, from = 'K', to = 'A') => {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(from), ranks.indexOf(to) + 1)].map((rank) => rank + suit).join(' ');
};

/** Foundations that are built up to these cards: `homeTo('5S 4H')`. */
export const homeTo = (tops) =>
  tops.split(' ').map(([rank, suit]) => runOf(suit, rank).split(' ').reverse().join(' '));

/** Plays on from a position, each choice picking one of the legal moves. */
export function wander(rules, start, choices) {
  const positions = [start];
  const moves = [];
  for (const choice of choices) {
    const legal = legalMoves(rules, positions.at(-1));
    if (legal.length === 0) break;
    moves.push(legal[choice % legal.length]);
    positions.push(applyMove(rules, positions.at(-1), moves.at(-1)));
  }
  return { moves, positions, end: positions.at(-1) };
}

/** Lines that lead to positions worth testing. */
export const STUCK = ['spidercells', 1, '4d 7a 4b 7c'];
export const TALL_FOURTH_PILE = [
  'spider-2',
  91,
  '61 51 53 69 71 71 57 76 27 25 s 84 64 54 34 67 62 64 74 50 86 82 s 34 64 39 31 50 50 35 30 53 35v2 s 02 04 s 92 29 24 04 34 14 94 94 s 94',
];
