import { gameWithId } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { puzzleOf } from '../../play/address';
import { formatReviewLink, reviewOf } from '../../review/link';
import { currentSchema } from '../../storage/merge/choice';
import { parsed } from '../../storage/parsed';
import { fullLink, gameAddress, reviewAddress } from '../shell/addresses';
import type { App } from '../shell/app';

const { report } = t.about;

/** The one that was last on any table. */
async function latestGame({ database, store }: App): Promise<string[]> {
  const chosen = (await database.read((connection) => connection.getAll('current'))) ?? [];
  const [attempt] = chosen
    .flatMap((value) => parsed(currentSchema, value) ?? [])
    .sort((a, b) => b.since - a.since);
  const game = gameWithId(attempt?.game);
  if (!attempt || !game) return [report.noGame()];
  const record = await store.get(attempt.id);
  const review = typeof record === 'object' && reviewAddress(formatReviewLink(reviewOf(game, record)));
  return [
    report.game({ link: fullLink(gameAddress(game, puzzleOf(attempt))) }),
    ...(review ? [report.moves({ link: fullLink(review) })] : []),
  ];
}

/** What someone needs to see a fault for themselves. It names neither the player nor a room. */
export async function problemReport(version: string, app: App): Promise<string> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const look = document.documentElement.className;
  return [
    report.version({ version }),
    report.browser({ browser: navigator.userAgent }),
    report.screen({ width: innerWidth, height: innerHeight, ratio: devicePixelRatio, isInstalled }),
    look ? report.look({ look }) : report.usualLook(),
    ...(await latestGame(app)),
    '',
    report.prompt(),
  ].join('\n');
}
