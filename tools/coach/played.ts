import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

export interface Played {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: string;
  /** Before each move: the chance that was stated, and the result less the luck that was still to come. */
  readonly chances: readonly number[];
  readonly deserved: readonly number[];
  readonly ms: number;
}

export interface Jobs {
  readonly play: Played;
  /** Null unless the solver wins the deal quickly. */
  readonly ease: number | null;
}

/** Has a game's coach do a job for some deals in a row, on every core. */
export async function onAllCores<Job extends keyof Jobs>(
  game: string,
  job: Job,
  first: number,
  count: number,
): Promise<Jobs[Job][]> {
  const results: Jobs[Job][] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    const player = fork(new URL('player.ts', import.meta.url), [game, job]);
    for (let index = next++; index < count; index = next++) {
      player.send(first + index);
      results[index] = ((await once(player, 'message')) as [{ result: Jobs[Job] }])[0].result;
    }
    player.disconnect();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}
