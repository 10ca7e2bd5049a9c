import { FAMILIES } from '../../games/catalogue';
import { t } from '../../i18n/t';
import { follow } from '../kit/follow';
import { pageAddress, raceAddress } from '../shell/addresses';
import { clock } from '../shell/device';
import type { Parts } from './parts';
import { warnOfEarlierHelp } from '../board/earlier-help';

/** Once only, on a table that has a lesson. Somebody who has yet to choose a game may have come for another. */
function offerLesson({ play, notices, settings }: Parts): void {
  const { lesson } = play.game.family;
  if (!lesson || settings.get('lessonOffered') || play.hasBegun.value) return;
  void settings.set('lessonOffered', true);
  const others = (settings.get('lastGame') ? [] : lesson.orElse).flatMap((id) =>
    FAMILIES.filter((family) => family.id === id),
  );
  const goTo = (address: string): (() => void) => location.assign.bind(location, address);
  notices.show('lesson', {
    text: others.length > 0 ? t.play.offerGames() : t.play.offerLesson(),
    actions: {
      ...Object.fromEntries(others.map(({ id, path }) => [t.games.short[id](), goTo(pageAddress(path))])),
      [t.play.takeLesson()]: goTo(pageAddress('lesson/') + location.search),
    },
    isAboutCards: true,
  });
  play.hasBegun.subscribe((hasBegun) => {
    if (hasBegun) notices.clear('lesson');
  });
}

/** For a player who has come here in the middle of a race. */
function offerWayBackToRace({ notices, settings }: Parts): void {
  follow(
    () => settings.get('racing').find(({ until }) => clock.date() < until)?.code,
    (code, isFirst) => {
      notices.clear('racing');
      if (!code || !isFirst) return;
      const actions = { [t.play.backToRace()]: location.assign.bind(location, raceAddress(code)) };
      notices.show('racing', { text: t.play.raceIsOn(), actions });
    },
  );
}

/** On an iPhone the installed app has storage of its own, so the games played in the browser seem to be lost. */
async function offerToBringGames({ play, notices, database, settings }: Parts): Promise<void> {
  if (!matchMedia('(display-mode: standalone)').matches || settings.get('isPaired')) return;
  if ((await database.read((connection) => connection.count('games'))) !== 0) return;
  const actions = { [t.sync.bringTitle()]: location.assign.bind(location, `${pageAddress('sync/')}#bring`) };
  notices.show('bring', { text: t.play.playedBefore(), actions, isAboutCards: true });
  play.hasBegun.subscribe((hasBegun) => {
    if (hasBegun) notices.clear('bring');
  });
}

/** What a player is told on coming to the table. */
export function makeOffers(parts: Parts): void {
  if (parts.play.mode.value === 'practice') parts.notices.say(t.play.practice());
  // The way to the player's games is no offer that can be done without.
  void offerToBringGames(parts);
  if (parts.settings.get('simple')) return;
  warnOfEarlierHelp(parts.play, parts.notices);
  offerLesson(parts);
  offerWayBackToRace(parts);
}
