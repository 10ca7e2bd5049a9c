import type { Settings } from '../../play/settings';
import { askToPersist } from './storage-care';

/** A browser that would not keep a site's storage for good mostly will for an installed app, so it is asked again. */
export function persistOnceInstalled(settings: Settings): void {
  if (matchMedia('(display-mode: standalone)').matches) askToPersist(settings, 'askedWhenInstalled');
  addEventListener('appinstalled', () => {
    askToPersist(settings);
  });
}
