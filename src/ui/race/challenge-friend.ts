import type { Game } from '../../games/catalogue';
import type { OpenAttempt } from '../../play/attempts';
import { draftFromWin } from '../../race/challenge-draft';
import { openChallengeSheet } from '../features/challenge/challenge-sheet';
import type { Parts } from './parts';

/** Makes a link from a stored win. */
export async function challengeFriend(
  { challenges, sender, settings }: Parts,
  game: Game,
  { session }: OpenAttempt,
): Promise<void> {
  await openChallengeSheet(await draftFromWin(game, session, challenges, sender), settings.get('playerName'));
}
