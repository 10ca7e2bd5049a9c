// Makes all that a declared family needs. Run as `npm run tune -- FAMILY`, or for some steps as `npm run tune -- yukon levels pools`.
import { execFileSync } from 'node:child_process';
import { FAMILIES, type Family } from '../../src/games/catalogue';
import { makeFigures } from '../deals/make-figures';
import { makePools } from '../deals/pools';
import { STEPS_OF_GAME } from './steps';

type Step = (family: Family) => void | Promise<void>;

const STEPS: Readonly<Record<string, Step>> = {
  ...Object.fromEntries(
    Object.entries(STEPS_OF_GAME).map(([name, step]): [string, Step] => [
      name,
      async ({ games }): Promise<void> => {
        for (const game of games) await step(game);
      },
    ]),
  ),
  pools: makePools,
  figures: makeFigures,
};

const [id = '', ...named] = process.argv.slice(2);
const family = FAMILIES.find((one) => one.id === id && one.tuned);
if (!family) throw new Error(`"${id}" is not a family that declares \`tuned\`.`);
const unknown = named.find((name) => !(name in STEPS));
if (unknown)
  throw new Error(`There is no step "${unknown}". The steps are ${Object.keys(STEPS).join(', ')}.`);

const [only = ''] = named;
if (named.length === 1) {
  console.log(`${id}: ${only}`);
  await STEPS[only]?.(family);
} else {
  // Each step has a process of its own, which reads the files that the last one wrote.
  for (const name of named.length > 0 ? named : Object.keys(STEPS))
    execFileSync(process.execPath, [...process.execArgv, ...process.argv.slice(1, 3), name], {
      stdio: 'inherit',
    });
}
