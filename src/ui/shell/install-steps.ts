import { openSheet } from '../kit/sheets';
import { deviceKind } from './device-kind';

export function showInstallSteps(): void {
  const kind = ['iphone', 'ipad'].includes(deviceKind()) ? 'ios' : 'other';
  for (const steps of openSheet('install').querySelectorAll<HTMLElement>('[data-steps]')) {
    const { steps: name } = steps.dataset;
    steps.hidden = name === 'insecure' ? isSecureContext : name !== kind;
  }
}
