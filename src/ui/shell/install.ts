import { signal } from '@preact/signals-core';
import { runAction, type Action } from '../kit/actions';

interface InstallPrompt extends Event {
  readonly prompt: () => Promise<unknown>;
}

const showSteps = (): boolean => runAction('install-steps');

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
