import { atOnce } from '../../src/solver/solve';
import { Coach } from '../../src/coach/coach';
import { COACHES, coachFor } from '../../src/coach/coaches';
import { playOut } from '../../src/coach/dealer';
import { dealPosition } from '../../src/core/deal';
import { formatMove } from '../../src/core/notation';
import { viewOf } from '../../src/core/view';
import { GAMES } from '../../src/games/catalogue';
import { gameOf } from './games';

export const COACHED = GAMES.filter(({ adviser }) => adviser === 'coach');

export const HASTY = {
  positions: 300,
  endings: 4,
  rivals: 2,
  margin: 0.06,
  plainness: 1,
  reach: { samples: 4, samplesOfSeveral: 4, positions: 60, endings: 2 },
};

/** The real weights at a small effort, with no memory of earlier questions. */
export const hastyCoach = (game) =>
  new Coach(game.rules, coachFor(game).mind, HASTY, COACHES[game.id].measures);

export const adviceOn = (coach, line, at) => atOnce(coach.advise(viewOf(line, at)));

export const tokensOf = (rules, { moves, positions }) =>
  moves.map((move, at) => formatMove(rules, positions[at], move));

/** The real coach's own game. */
export function coachsGame(id, deal) {
  const game = gameOf(id);
  const played = atOnce(playOut(coachFor(game), dealPosition(game.rules, deal)));
  return { ...played, tokens: tokensOf(game.rules, played) };
}

/** A lost game of draw-1 deal 20, a step each. From the last position that can be won, the coach loses it again. */
export const LOST_KLONDIKE =
  '71 71 71 27 s w5 s s s w5 75 s s w1 s s w1 61 s w6 s s s s s s s w5 s s w7 s w2 42 41 71 57 s s s s s s s wh s s s wh s s w7 27 s 3h 7h 1h 1h 31 s w2 s s s s s s w1 s s s s s w1 s';
