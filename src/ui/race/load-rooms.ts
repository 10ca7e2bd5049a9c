import { loadMqtt } from '../features/mqtt-script';
import type * as Rooms from './rooms';

/** The code of live rooms, or nothing if it could not be fetched. */
export const loadRooms = (): Promise<typeof Rooms | undefined> =>
  Promise.all([import('./rooms'), loadMqtt()]).then(
    ([rooms]) => rooms,
    () => undefined,
  );
