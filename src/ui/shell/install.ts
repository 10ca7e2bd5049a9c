import { buttonsFor, onActions } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { takeInstallPrompt } from './install-prompt';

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

/** The menu's Install entry: the browser's own prompt where it offers one, else the steps to follow. */
export function offerInstall(): void {
  const hideEntry = (): void => {
    for (const button of buttonsFor('install')) button.hidden = true;
  };
  if (matchMedia('(display-mode: standalone)').matches) hideEntry();
  addEventListener('appinstalled', hideEntry);
  onActions({
    install: () => {
      const offered = takeInstallPrompt();
      if (offered) offered.prompt().catch(showSteps);
      else showSteps();
    },
  });
}
