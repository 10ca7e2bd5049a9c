import { signal } from '@preact/signals-core';
import type { Action } from '../kit/actions';
import { openSheet } from '../kit/sheets';
import { deviceKind } from './device';

function showInstallSteps(): void {
  const kind = ['iphone', 'ipad'].includes(deviceKind()) ? 'ios' : 'other';
  for (const steps of openSheet('install').querySelectorAll<HTMLElement>('[data-steps]')) {
    const { steps: name } = steps.dataset;
    steps.hidden = name === 'insecure' ? isSecureContext : name !== kind;
  }
}

interface InstallPrompt extends Event {
  readonly prompt: () => Promise<unknown>;
}

/** The browser's own prompt where it offers one, else the steps to follow. It offers once, so call this early. */
export function installAction(): Action {
  const isInstalled = signal(matchMedia('(display-mode: standalone)').matches);
  let offered: InstallPrompt | undefined;
  addEventListener('appinstalled', () => (isInstalled.value = true));
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offered = event as InstallPrompt;
  });
  return {
    isShown: () => !isInstalled.value,
    run: (): void => {
      if (offered) offered.prompt().catch(showInstallSteps);
      else showInstallSteps();
      // A prompt can be used only once.
      offered = undefined;
    },
  };
}
