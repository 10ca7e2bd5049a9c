import { signal } from '@preact/signals-core';
import type { Action } from '../kit/actions';
import { openSheet } from '../kit/sheets';

interface InstallPrompt extends Event {
  readonly prompt: () => Promise<unknown>;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isApplePhoneOrTablet = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Mac') && navigator.maxTouchPoints > 1);

function showSteps(): void {
  const kind = isApplePhoneOrTablet() ? 'ios' : 'other';
  for (const steps of openSheet('install').querySelectorAll<HTMLElement>('[data-steps]')) {
    const { steps: name } = steps.dataset;
    steps.hidden = name === 'insecure' ? isSecureContext : name !== kind;
  }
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
      if (offered) offered.prompt().catch(showSteps);
      else showSteps();
      // A prompt can be used only once.
      offered = undefined;
    },
  };
}
