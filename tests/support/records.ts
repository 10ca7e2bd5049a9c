import { readFileSync } from 'node:fs';
import type { DealId } from '../../src/core/deal';
import type { DealFacts } from '../../src/core/question';
import { guestEntry } from '../../src/daily/guests';
import { entryFor, type DailyTable } from '../../src/daily/table';
import { blankRecord, FREE_PLAY, type GameRecord } from '../../src/play/record';
import { packFacts, packRecord } from '../../src/storage/move-list';
import { gameOf, winOf } from './games';
import { solveDeal } from './solving';

let counter = 0;

/** A won game of SpiderCells deal 1, unless told otherwise. `at` is when it was played. */
export function recordOf({
  at = 1_800_000_000_000,
  game = 'spidercells',
  deal = 1,
  ...fields
}: Partial<GameRecord> & { at?: number } = {}): GameRecord {
  const { steps = winOf(game, deal), status = 'won' } = fields;
  return {
    ...blankRecord({ id: `game${++counter}`, game, deal, origin: FREE_PLAY, hints: 0, assisted: false }),
    steps,
    cursor: steps.length,
    status,
    startedAt: at,
    updatedAt: at,
    endedAt: status === 'playing' ? null : at,
    elapsedMs: 60_000,
    ...fields,
  };
}

export const dailyTable = (game: string): DailyTable =>
  JSON.parse(
    readFileSync(
      new URL(`../../src/games/${gameOf(game).family.id}/dailies/${game}.json`, import.meta.url),
      'utf8',
    ),
  ) as DailyTable;

/** A date's daily, with a line that wins it: a quick one, or one on par. */
export function dailyOf(
  game: string,
  date: string,
  onPar = false,
): Pick<GameRecord, 'game' | 'deal' | 'origin' | 'steps'> {
  const [deal, par, fairMoves] =
    guestEntry(gameOf(game), date) ?? entryFor(dailyTable(game), gameOf(game).dailies!.first, date)!;
  const { moves } = solveDeal(game, deal, onPar ? { shortenMs: Infinity } : {});
  return {
    game,
    deal,
    origin: { kind: 'daily', date, par, ...(fairMoves && { fairMoves }) },
    steps: [...moves],
  };
}

export const factsOf = (
  game: string,
  deal: DealId,
  line: readonly string[],
  fields: Partial<DealFacts> = {},
): DealFacts => ({
  game,
  deal,
  verdict: 'winnable',
  line,
  optimal: false,
  grade: null,
  settled: true,
  ...fields,
});

export const backupText = (games: readonly GameRecord[], deals: readonly DealFacts[] = []): string =>
  JSON.stringify({
    format: 'spidercells-backup',
    version: 1,
    settings: {},
    current: [],
    games: games.map(packRecord),
    deals: deals.map(packFacts),
  });
