// Remakes the coach's weights. Run as `npm run coach`, or for one step as `npm run coach -- teach spider`.
import { writeFileSync } from 'node:fs';
import { COURSES } from './courses';
import { measure } from './measure';
import { teach } from './teach';

async function writeWeights(family: string): Promise<void> {
  writeFileSync(`src/coach/${family}/weights.json`, `${JSON.stringify(await teach(family))}\n`);
}

const STEPS = { teach: writeWeights, measure };

const [step, family] = process.argv.slice(2);
const chosen = Object.entries(STEPS)
  .filter(([name]) => name === (step ?? name))
  .flatMap(([, run]) =>
    Object.entries(COURSES)
      .filter(([name]) => name === (family ?? name))
      .map(([name, course]) => run.bind(null, name, course)),
  );
if (chosen.length === 0) throw new Error('Give no arguments, or "teach" or "measure" and a family.');
for (const run of chosen) await run();
