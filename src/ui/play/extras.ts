import { SPIDERCELLS, type Game } from '../../games/catalogue';
import { ChallengeStore } from '../../storage/challenge-store';
import type { Database } from '../../storage/database';
import { DealStore } from '../../storage/deal-store';
import type { GameStore } from '../../storage/game-store';
import type { SettingsStore } from '../../storage/settings';
import { raceAddress } from '../shell/addresses';
import type { Dealer } from '../../hints/deal-queue';
import { Scout } from '../../hints/scout';
import { SolverClient } from '../../hints/solver-client';
import { ChallengeSheet } from '../board/challenge-sheet';
import { chance } from '../shell/device';
import { wireSettings } from '../shell/settings-sheet';
import { onActions } from '../kit/elements';
import { offerInstall } from '../shell/install';
import type { Messages } from '../kit/notices';
import { onHiddenChange } from '../shell/page-life';
import { openSheet } from '../kit/sheets';
import type { Shelf } from '../../play/attempts';
import { joinTabs } from '../shell/tabs';
import { Coach } from './coach';
import type { Controller } from '../../play/mid-end';
import { wireDaily } from './daily-extras';
import { wireCopyLink, wireDealNumber } from './deal-sheets';
import { wireGames } from './games-sheet';
import { offerLesson } from './lesson-offer';
import { wireReview } from './review-extras';

export interface ExtrasParts {
  readonly game: Game;
  readonly controller: Controller;
  readonly messages: Messages;
  readonly database: Database;
  readonly settings: SettingsStore;
  readonly store: GameStore;
  readonly shelf: Shelf;
  readonly dealer: Dealer;
}

function offerWayBack({ settings, messages }: ExtrasParts): void {
  const race = settings.values.racing.find(({ until }) => Date.now() < until);
  if (!race) return;
  const actions = { 'Back to the race': location.assign.bind(location, raceAddress(race.code)) };
  messages.show('racing', { text: 'Your race is still on.', actions });
}

/** All that the table can take its first move without: the solver's help, the sheets and the daily's result. */
export function wireExtras(parts: ExtrasParts): void {
  const { game, controller, messages, database, shelf, dealer } = parts;
  const solver = new SolverClient(game.id);
  const deals = new DealStore(database);
  const scout = new Scout(game, dealer, deals, solver.ask, chance.deal);
  const coach = new Coach({ ...parts, deals, ask: solver.ask });
  const challenges = new ChallengeSheet(parts.settings, new ChallengeStore(database));
  onActions({
    keys: openSheet.bind(null, 'keys'),
    menu: coach.playback.pause,
    challenge: () => void challenges.openFor(game, controller.live.session),
  });
  wireSettings(parts.settings, (name) => {
    if (name === 'indicator') coach.updateIndicator();
    if (name === 'anyDeal') void scout.solveAhead();
  });
  wireGames({ ...parts, scout });
  wireDealNumber(controller, shelf);
  wireCopyLink(controller, game, messages);
  wireDaily(parts);
  offerInstall();
  wireReview(parts);
  if (game.family === SPIDERCELLS) offerLesson(controller, messages, parts.settings);
  joinTabs((news) => {
    if (news !== 'raced') return;
    messages.clear('racing');
    void coach.catchUpWithRaces();
  });
  offerWayBack(parts);
  onHiddenChange((hidden) => {
    solver.pause(hidden);
    if (hidden) coach.playback.pause();
  });
  solver.pause(document.hidden);
  void scout.solveAhead();
}
