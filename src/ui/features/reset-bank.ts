import type { Settings } from '../../play/settings';
import { confirmSheet } from '../kit/sheets';
import { clock } from '../shell/device';

/** Starts the bank afresh, if the player agrees. The page must have `ResetBankSheet`. */
export async function resetBank(settings: Settings): Promise<void> {
  if (await confirmSheet('reset-bank')) await settings.set('bankSince', clock.date());
}
