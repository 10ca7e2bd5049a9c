import type { Settings } from '../../play/settings';
import { settingsSheet } from '../shell/settings-sheet';
import { bindCommands } from './commands';
import { cue } from './cues';
import { looksSheet } from './looks/looks-sheet';

/** Brings Settings to life, and the command for Looks, to which it leads. Returns the way to open Settings. */
export function tableSettings(settings: Settings): () => void {
  bindCommands({ looks: looksSheet(settings) });
  return settingsSheet(settings, (name) => {
    if (name === 'haptics') cue('home');
  });
}
