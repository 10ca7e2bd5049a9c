import { gameWithId } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { isPlayed } from '../../play/state';
import { follow } from '../kit/follow';
import { pageAddress } from '../shell/addresses';
import { takenOptions } from '../shell/page-options';
import { wayIn } from '../shell/way-in';
import type { Parts } from './parts';

/** Simple mode has no list of games to find the way home by. */
function offerOwnGame({ play, settings, notices }: Parts): void {
  follow(
    () => settings.get('simple') && settings.get('lastGame'),
    (id) => {
      const own = gameWithId(id || undefined);
      notices.clear('own game');
      if (!own || own === play.game) return;
      notices.show('own game', {
        text: t.simple.notYourGame({ name: t.games.name[own.id]() }),
        actions: { [t.play.goBackToIt()]: location.assign.bind(location, pageAddress('play/')) },
        isAboutCards: true,
      });
    },
  );
}

/**
 * For `/play/`. Neither that page nor the site's own address chooses a game, so from those it takes a move. Simple mode
 * keeps the game that it was turned on with, since its player comes to any other by a slip.
 */
export function noteLastGame(parts: Parts): void {
  const { play, settings } = parts;
  const choose = (): void => {
    if (settings.get('lastGame') !== play.game.id) void settings.set('lastGame', play.game.id);
  };
  const note = (): void => {
    if (!settings.get('simple') || !gameWithId(settings.get('lastGame'))) choose();
  };
  const isNamed = location.pathname + location.search !== pageAddress('');
  // Whoever wrote a link that turns Simple mode on has chosen the game with it.
  if (takenOptions.get('simple') === '1') choose();
  else if (wayIn === 'link' || (isNamed && wayIn !== 'front-door')) note();
  play.change.subscribe((change) => {
    if (isPlayed(change)) note();
  });
  // The switch itself, since the setting may also arrive from a set-up link in another tab.
  document.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === 'simple' && target.checked) choose();
  });
  offerOwnGame(parts);
}
