import { readFileSync } from 'node:fs';
import { parseCard } from '../../src/core/card';
import { dealPosition, type DealId } from '../../src/core/deal';
import { applyMove, legalMoves } from '../../src/core/moves';
import { faceDownInStock, type Position } from '../../src/core/position';
import { replay, type Replay } from '../../src/core/replay';
import type { Result } from '../../src/core/result';
import type { Rules, Move, Line } from '../../src/core/rules';
import { gameWithId, type Game } from '../../src/games/catalogue';
import type facts from '../vectors/facts.json';
import type further from '../vectors/further-games.json';
import { said } from './words';
import { poolIn, type Pools } from '../../src/games/pools';

interface Layout {
  game: string;
  deal: number;
  piles: string[];
  stock: string;
}

interface Win {
  game: string;
  deal: number;
  moves: string;
}

const vectors = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));

export const DEALS = vectors('deals') as Layout[];
export const FURTHER = vectors('further-games') as typeof further;
export const FACTS = vectors('facts') as typeof facts;
/** The second file's lines are from our own solver, so they serve as ways to play and prove nothing. */
export const WINS = [...(vectors('wins') as Win[]), ...(vectors('own-wins') as Win[]), ...FURTHER.wins];

export const gameOf = (id: string): Game => gameWithId(id) as Game;

export const poolsOf = ({ family }: Game): Pools =>
  JSON.parse(
    readFileSync(new URL(`../../src/games/${family.id}/pools.json`, import.meta.url), 'utf8'),
  ) as Pools;

export const poolOf = (game: Game, grade: number): readonly number[] => poolIn(poolsOf(game), game.id, grade);

export const winOf = (game: string, deal: DealId): string[] =>
  WINS.find((win) => win.game === game && win.deal === deal)!.moves.split(' ');

export function valueOf<T>(result: Result<T, NonNullable<Parameters<typeof said>[0]>>): T {
  if (!result.ok) throw new Error(said(result.reason));
  return result.value;
}

/** Replays moves that must be legal. */
export function lineOf(rules: Rules, start: Position, moves: string | readonly string[]): Replay {
  const line = replay(rules, start, typeof moves === 'string' ? moves.split(' ') : moves);
  if (line.fault) throw new Error(said(line.fault));
  return line;
}

/** A game's table, empty but for the places named: `{ 1: '<5D> 9S', a: 'KH', h: ['AS', 'AD'] }`. */
export function tableOf(rules: Rules, contents: Record<string, string | string[]>): Position {
  let id = 0;
  const foundations = [...(contents['h'] ?? [])];
  return dealPosition(rules, 1).map((place) => {
    const text =
      (place.name === 'h' ? foundations.shift() : (contents[place.name] as string | undefined)) ?? '';
    const tokens = text.match(/\S+/g) ?? [];
    const cards = tokens.map((token) => ({ ...parseCard(token.replace(/[<>]/g, ''))!, id: id++ }));
    const faceDown =
      place.kind === 'stock'
        ? faceDownInStock(place, cards.length)
        : tokens.filter((token) => token[0] === '<').length;
    return { ...place, cards, faceDown };
  });
}

export const indexOf = (position: Position, name: string): number =>
  position.findIndex((place) => place.name === name);

export const runOf = (suit: string, from = 'K', to = 'A'): string => {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(from), ranks.indexOf(to) + 1)].map((rank) => rank + suit).join(' ');
};

/** Foundations that are built up to these cards: `homeTo('5S 4H')`. */
export const homeTo = (tops: string): string[] =>
  tops.split(' ').map(([rank, suit]) => runOf(suit!, rank).split(' ').reverse().join(' '));

/** Plays on from a position, each choice picking one of the legal moves. */
export function wander(rules: Rules, start: Position, choices: readonly number[]): Line & { end: Position } {
  const positions = [start];
  const moves: Move[] = [];
  for (const choice of choices) {
    const legal = legalMoves(rules, positions.at(-1)!);
    if (legal.length === 0) break;
    moves.push(legal[choice % legal.length]!);
    positions.push(applyMove(rules, positions.at(-1)!, moves.at(-1)!));
  }
  return { moves, positions, end: positions.at(-1)! };
}

/** Lines that lead to positions worth testing. */
export const STUCK = ['spidercells', 1, '4d 7a 4b 7c'];
export const TALL_FOURTH_PILE = [
  'spider-2',
  91,
  '61 51 53 69 71 71 57 76 27 25 s 84 64 54 34 67 62 64 74 50 86 82 s 34 64 39 31 50 50 35 30 53 35v2 s 02 04 s 92 29 24 04 34 14 94 94 s 94',
];
