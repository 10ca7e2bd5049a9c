import { follow } from '../kit/follow';
import type { App } from './app';
import type { SyncClient } from './sync/client';

let client: Promise<SyncClient> | undefined;

export const syncClient = (app: App): Promise<SyncClient> =>
  (client ??= import('./sync/client').then(({ SyncClient }) => new SyncClient(app)));

/** Nothing of syncing is loaded until the device is paired. `then` runs once, when it is. */
export function syncWhenPaired(app: App, then?: () => Promise<unknown>): void {
  let hasStarted = false;
  follow(
    () => app.settings.get('isPaired'),
    (isPaired) => {
      if (!isPaired || hasStarted) return;
      hasStarted = true;
      Promise.all([syncClient(app), then?.()]).catch((error: unknown) => {
        console.warn('This page could not start syncing.', error);
      });
    },
  );
}
