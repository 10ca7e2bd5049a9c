import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** A line of `play --json`. */
export interface Played {
  readonly deal: number;
  readonly won: boolean;
  readonly moves: string;
  readonly chances: readonly number[];
  readonly ms: number;
}

/** Runs the real command on some deals in a row, half of them on each core. */
export async function playOnTwoCores(game: string, first: number, count: number): Promise<Played[]> {
  const middle = first + Math.floor(count / 2);
  const outputs = await Promise.all(
    [`${first}-${middle - 1}`, `${middle}-${first + count - 1}`].map((deals) =>
      promisify(execFile)(process.execPath, ['scripts/cli.js', 'play', game, deals, '--json'], {
        maxBuffer: Infinity,
      }),
    ),
  );
  return outputs.flatMap(({ stdout }) =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as Played),
  );
}
