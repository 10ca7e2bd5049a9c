import { draftFromWin } from '../../race/challenge-draft';
import { ChallengeStore } from '../../storage/challenge-store';
import { openChallengeSheet, senderOf } from '../features/challenge/challenge-sheet';
import type { Parts } from './parts';

export async function challengeWithWin({ play, database, settings }: Parts): Promise<void> {
  const won = { line: play.line.value, record: play.record.value };
  const draft = await draftFromWin(play.game, won, new ChallengeStore(database), senderOf(settings));
  await openChallengeSheet(draft, settings.get('playerName'));
}
