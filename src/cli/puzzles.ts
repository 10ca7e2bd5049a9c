import { lengthOf, tokensIn, type RatedPuzzle } from '../play/puzzle';
import { loadShipped } from '../puzzles/shipped';

function formatPuzzle(puzzle: RatedPuzzle, json: boolean): string {
  const { id, game, deal, from, goal, rating } = puzzle;
  const length = lengthOf(puzzle);
  const solution = tokensIn(puzzle.line).slice(0, length).join(' ');
  if (json) return JSON.stringify({ id, game, deal, from, goal, length, solution, rating });
  const moves = tokensIn(from).length;
  return `Puzzle ${id}: ${game}, deal ${deal} after ${moves} moves, ${goal} in ${length}, rated about ${rating}`;
}

export async function puzzles({ json }: { readonly json?: true }): Promise<void> {
  console.log((await loadShipped()).map((puzzle) => formatPuzzle(puzzle, json === true)).join('\n'));
}
