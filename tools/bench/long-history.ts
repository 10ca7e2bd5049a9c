import type { DealFacts } from '../../src/core/question';
import type { GameRecord } from '../../src/play/record';
import { winOf } from '../../tests/support/games';
import { backupText, factsOf, recordOf } from '../../tests/support/records';
import { solveDeal } from '../../tests/support/solving';

const THREE_YEARS_MS = 3 * 365 * 86_400_000;

/** Four games in five are SpiderCells, each at a deal of its own with a solved line. The rest are Spider. */
export function historyOf(count: number): string {
  const [games, deals]: [GameRecord[], DealFacts[]] = [[], []];
  for (let deal = 1; games.length < count; deal++) {
    const at = Math.round(Date.now() - (games.length / count) * THREE_YEARS_MS);
    const id = crypto.randomUUID().replaceAll('-', '');
    if (deal % 5 === 0) {
      games.push(recordOf({ id, at, game: 'spider-2', steps: winOf('spider-2', 1) }));
      continue;
    }
    const { verdict, moves } = solveDeal('spidercells', deal, { findMs: 3 });
    if (verdict !== 'winnable') continue;
    const givenUp = deal % 7 === 0 && { status: 'given-up' as const, steps: moves.slice(0, 20) };
    games.push(recordOf({ id, at, deal, steps: [...moves], ...givenUp }));
    deals.push(factsOf('spidercells', deal, moves));
  }
  return backupText(games, deals);
}
