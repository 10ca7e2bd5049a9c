import { cpus } from 'node:os';
import * as browser from './browser';
import * as clearing from './clearing';
import * as coach from './coach';
import * as coachInBrowser from './coach-in-browser';
import * as endurance from './endurance';
import * as foundations from './foundations';
import * as general from './general';
import * as history from './history';
import * as lighthouse from './lighthouse';
import * as noise from './noise';
import * as pairings from './pairings';
import * as puzzles from './puzzles';
import * as races from './races';
import * as reviews from './reviews';
import * as rules from './rules';
import * as solver from './solver';
import * as speed from './speed';

const PARTS: Record<string, () => void | Promise<void>> = {
  ...speed,
  ...lighthouse,
  ...endurance,
  ...rules,
  ...solver,
  ...foundations,
  ...clearing,
  ...general,
  ...coach,
  ...coachInBrowser,
  ...reviews,
  ...noise,
  ...browser,
  ...history,
  ...puzzles,
  ...races,
  ...pairings,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`"${unknown}" is not a benchmark. Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const name of chosen) await PARTS[name]?.();
