import { gameWithId, HOME_GAME } from '../../games/catalogue';
import { Database } from '../../storage/database';
import { gameAddress } from '../shell/addresses';
import { announceWayIn } from '../shell/way-in';

// The table tells of any trouble with storage, and reads the rest of the address.
const lastGame = new Database(() => undefined).read((connection) => connection.get('settings', 'lastGame'));
void lastGame.then((id) => {
  const options = Object.fromEntries(new URLSearchParams(location.search));
  announceWayIn('front-door');
  location.replace(gameAddress(gameWithId(String(id)) ?? HOME_GAME, options));
});
