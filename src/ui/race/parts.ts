import type { Device } from '../../race/device';
import type { Sender } from '../../race/own-win';
import { ChallengeStore } from '../../storage/challenge-store';
import { RoomStore } from '../../storage/room-store';
import { senderOf } from '../features/challenge/challenge-sheet';
import { attemptsAt, openPlay } from '../board/open-play';
import type { App } from '../shell/app';
import { clock } from '../shell/device';
import { tell } from '../shell/tabs';
import { worded, type Coded } from '../../i18n/explain';
import { t } from '../../i18n/t';

/** What the entrance, a room and a challenge all work with. */
export interface Parts extends App {
  readonly device: Device;
  readonly sender: Sender;
  readonly rooms: RoomStore;
  readonly challenges: ChallengeStore;
}

export const partsOf = (app: App): Parts => ({
  ...app,
  device: {
    clock,
    tell,
    settings: app.settings,
    attemptsAt: (game) => attemptsAt(app, game),
    playInContest: (game, attempt, contest) =>
      openPlay(app, { game, attempts: attemptsAt(app, game), contest }, attempt),
  },
  sender: senderOf(app.settings),
  rooms: new RoomStore(app.database),
  challenges: new ChallengeStore(app.database),
});

const PROBLEMS = {
  ...t.problem.of,
  ...t.invite.problem,
  ...t.race.problem,
  'not-fetched': t.site.notFetched,
};

export type RaceProblem = Coded<typeof PROBLEMS>;

export const explainRace = (problem: RaceProblem): string => worded(PROBLEMS, problem);
