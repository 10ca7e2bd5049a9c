import { gameWithId } from '../../games/catalogue';
import { currentSchema } from '../../storage/game-store';
import { parsed } from '../../storage/parsed';
import { formatAddress, fullLink, puzzleOf } from '../shell/addresses';
import { reviewAddress, reviewOf } from '../shell/review-address';
import type { SitePage } from '../shell/site-page';

/** The one that was last on any table. */
async function latestGame({ database, store }: SitePage): Promise<string[]> {
  const chosen = (await database.read((connection) => connection.getAll('current'))) ?? [];
  const [attempt] = chosen
    .flatMap((value) => parsed(currentSchema, value) ?? [])
    .sort((a, b) => b.since - a.since);
  const game = gameWithId(attempt?.game);
  if (!attempt || !game) return ['Game: none yet'];
  const record = await store.get(attempt.id);
  const moves =
    typeof record === 'object' ? [`Moves: ${fullLink(reviewAddress(reviewOf(game, record)))}`] : [];
  return [`Game: ${fullLink(formatAddress(game, puzzleOf(attempt)))}`, ...moves];
}

/** What someone needs to see a fault for themselves. It names neither the player nor a room. */
export async function problemReport(version: string, page: SitePage): Promise<string> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return [
    `SpiderCells ${version}`,
    `Browser: ${navigator.userAgent}`,
    `Screen: ${innerWidth}x${innerHeight} at ${devicePixelRatio}x, ${isInstalled ? 'installed' : 'not installed'}`,
    `Settings: ${document.documentElement.className || 'the usual look'}`,
    ...(await latestGame(page)),
    '',
    'What went wrong:',
  ].join('\n');
}
