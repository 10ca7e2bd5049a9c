import { gameWithId, SPIDERCELLS_GAME } from '../../games/catalogue';
import { Database } from '../../storage/database';
import { lastGameIn } from '../../storage/last-game';
import { gameAddress } from '../shell/addresses';

// The table tells of any trouble with storage, and reads the rest of the address.
void lastGameIn(new Database(() => undefined)).then((id) => {
  const options = Object.fromEntries(new URLSearchParams(location.search));
  location.replace(gameAddress(gameWithId(id) ?? SPIDERCELLS_GAME, options));
});
