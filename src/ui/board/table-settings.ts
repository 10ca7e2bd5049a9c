import type { Settings } from '../../play/settings';
import { find } from '../kit/elements';
import { settingsSheet } from '../shell/settings-sheet';
import { cue } from './cues';
import { drawIllustrations } from '../../table/draw/illustration';

/** The settings sheet, with samples of the cards and of the sound. Returns the way to open it. */
export function tableSettings(settings: Settings): () => void {
  drawIllustrations(find('#settings', HTMLElement));
  return settingsSheet(settings, (name) => {
    if (name === 'sounds' || name === 'haptics') cue('home');
  });
}
