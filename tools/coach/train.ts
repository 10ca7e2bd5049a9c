// Remakes the coach's weights, on two cores. Run as `npm run coach`, or for one step as `npm run coach -- train spider-4`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { gameWithId, type Game } from '../../src/games/catalogue';
import { trainGame } from './train-game';

/** A list for each core. A game that starts from another's weights comes after it. */
const QUEUES: readonly (readonly Game['id'][])[] = [
  ['spider-4'],
  ['spider-2', 'spider-1', 'klondike-3', 'klondike-1'],
];

async function inOwnProcess(step: 'train' | 'measure', ids: readonly Game['id'][]): Promise<void> {
  for (const id of ids) {
    const [status] = (await once(fork(fileURLToPath(import.meta.url), [step, id]), 'exit')) as [
      number | null,
    ];
    if (status !== 0) throw new Error(`The step "${step} ${id}" failed.`);
  }
}

const [step, id] = process.argv.slice(2);
const game = gameWithId(id);
if (step === undefined) {
  await Promise.all(QUEUES.map((queue) => inOwnProcess('train', queue)));
  await inOwnProcess('measure', QUEUES.flat());
} else if (game && step === 'train') trainGame(game);
// It reads every game's weights, which need not exist for training.
else if (game && step === 'measure') await (await import('./measure')).measure(game);
else throw new Error('Give no arguments, or "train" or "measure" and a game.');
