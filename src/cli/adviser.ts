import { NO_REASON, type Reason } from '../core/explain/reason';
import { atOnce, limitsOf, solveNow } from '../solver/solve';
import { coachFor } from '../coach/coaches';
import { playOut, type CoachGame } from '../coach/dealer';
import { stepOf } from '../core/autoplay';
import type { Position } from '../core/position';
import { WORKER_BYTES } from '../core/question';
import type { Line, Move } from '../core/rules';
import { viewOf } from '../core/view';
import type { Game } from '../games/catalogue';
import { HintSource } from '../hints/hint-source';
import type { Ask } from '../hints/solver-client';

export interface Tip {
  /** It begins with the move to make, and is empty if there is none. */
  readonly plan: readonly Move[];
  readonly reason: Reason;
  /** Null if the solver, in a game that hides nothing, cannot tell. */
  readonly chance: number | null;
}

/** The hints of the app's table, without its workers. */
export interface Adviser {
  /** Whether its chances are estimates. If not, they are proved. */
  readonly estimates: boolean;
  readonly tip: (line: Line) => Promise<Tip>;
  readonly play: (start: Position) => Promise<CoachGame>;
}

const NO_MOVE = { plan: [], reason: NO_REASON };

function coachOf(game: Game): Adviser {
  const coach = coachFor(game);
  return {
    estimates: true,
    tip: (line): Promise<Tip> => {
      if (game.rules.isWon(line.positions.at(-1) ?? [])) return Promise.resolve({ ...NO_MOVE, chance: 1 });
      return Promise.resolve(atOnce(coach.advise(viewOf(line))));
    },
    play: (start) => Promise.resolve(atOnce(playOut(coach, start))),
  };
}

/** Where nothing is hidden, the solver is a fair player too. */
function solverOf(game: Game): Adviser {
  const { rules } = game;
  const { signal } = new AbortController();
  const ask: Ask = ({ question }) => Promise.resolve(solveNow(game, question, limitsOf(WORKER_BYTES)));
  const nowhere = {
    get: (): Promise<undefined> => Promise.resolve(undefined),
    put: (): Promise<void> => Promise.resolve(),
  };
  const study = async (start: Position): Promise<HintSource> => {
    const source = new HintSource(game, 0, ask, nowhere, start);
    await source.studied;
    return source;
  };
  return {
    estimates: false,
    tip: async ({ positions }): Promise<Tip> => {
      const [start = [], position = []] = [positions[0], positions.at(-1)];
      if (rules.isWon(position)) return { ...NO_MOVE, chance: 1 };
      const source = await study(start);
      const advice = await source.recommend(position, signal);
      if (advice.verdict === 'winnable') return { ...source.explain(position), chance: 1 };
      return { ...NO_MOVE, chance: advice.verdict === 'unwinnable' ? 0 : null };
    },
    play: async (start): Promise<CoachGame> => {
      const source = await study(start);
      const [moves, positions]: [Move[], Position[]] = [[], [start]];
      let position = start;
      while (!rules.isWon(position)) {
        const advice = await source.recommend(position, signal);
        if (advice.verdict !== 'winnable') break;
        const step = stepOf(rules, position, advice.move, !advice.isAlone);
        moves.push(...step.moves);
        positions.push(...step.reached);
        position = step.reached.at(-1) ?? position;
      }
      return { moves, positions, won: rules.isWon(position), chances: moves.map(() => 1) };
    },
  };
}

export const adviserFor = (game: Game): Adviser => ({ coach: coachOf, solver: solverOf })[game.adviser](game);
