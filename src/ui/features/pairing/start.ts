import { needsBroker } from '../../../play/settings';
import { follow } from '../../kit/follow';
import type { App } from '../../shell/app';
import type { SyncClient } from './client';

let client: Promise<SyncClient> | undefined;

export const syncClient = (app: App): Promise<SyncClient> =>
  (client ??= import('./client').then(({ SyncClient }) => new SyncClient(app)));

function once(isTime: () => boolean, start: () => Promise<unknown>): void {
  let hasStarted = false;
  follow(isTime, (isNow) => {
    if (!isNow || hasStarted) return;
    hasStarted = true;
    start().catch((error: unknown) => {
      console.warn('This page could not start syncing.', error);
    });
  });
}

/** Nothing of syncing is loaded until there is a use for it. `then` runs once, when the device is paired. */
export function syncWhenPaired(app: App, then?: () => Promise<unknown>): void {
  once(needsBroker.bind(null, app.settings), syncClient.bind(null, app));
  if (then) once(() => app.settings.get('isPaired'), then);
}
