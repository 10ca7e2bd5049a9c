import type { LiveRace } from '../../race/live-race';
import { gameOf, keyOf, type Round } from '../../race/room';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { itemsFor } from './standings-list';
import { roundName } from './words';

/** The rounds before the latest, newest first. Each opens to show its standings. */
export function followEarlierRounds(race: LiveRace): void {
  const list = find('#earlier > div', HTMLElement);
  const itemFor = (round: Round): HTMLElement => {
    const [item, game] = [cloneTemplate('earlier-round'), gameOf(round)];
    const standings = find('ol', HTMLElement, item);
    const toReview = game && { game, deal: round.deal };
    fill(item, { round: roundName(round) });
    item.dataset['round'] = keyOf(round);
    standings.setAttribute('aria-label', roundName(round));
    // Only when it is opened, since each link replays a whole game.
    item.addEventListener('toggle', () => {
      standings.replaceChildren(...itemsFor({ rows: race.rowsOf(round), isLive: true, toReview }));
    });
    item.toggleAttribute('open', list.querySelector(`[data-round="${keyOf(round)}"][open]`) !== null);
    return item;
  };
  follow(
    () => race.room.value.rounds.slice(0, -1).reverse(),
    (rounds) => {
      find('#earlier', HTMLElement).hidden = rounds.length === 0;
      list.replaceChildren(...rounds.map(itemFor));
    },
  );
}
