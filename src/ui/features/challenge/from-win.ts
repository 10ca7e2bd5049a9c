import type { Game } from '../../../games/catalogue';
import type { Session } from '../../../play/session';
import { draftFromWin } from '../../../race/challenge-draft';
import { ChallengeStore } from '../../../storage/challenge-store';
import type { App } from '../../shell/app';
import { openChallengeSheet, senderOf } from './challenge-sheet';

export async function challengeWithWin(
  { database, settings }: App,
  game: Game,
  won: Pick<Session, 'line' | 'record'>,
): Promise<void> {
  const draft = await draftFromWin(game, won, new ChallengeStore(database), senderOf(settings));
  await openChallengeSheet(draft, settings.get('playerName'));
}
