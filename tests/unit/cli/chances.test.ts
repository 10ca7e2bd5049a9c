import { afterEach, expect, test, vi } from 'vitest';
import { hint } from '../../../src/cli/hint';
import { play } from '../../../src/cli/play';
import { gameOf } from '../../support/games';

afterEach(() => vi.restoreAllMocks());

async function printedBy(command, showsChance, json) {
  const printed = [];
  vi.spyOn(console, 'log').mockImplementation((text) => printed.push(text));
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => printed.push(text) > 0);
  await command({ ...gameOf('golf'), showsChance }, '1', { json });
  return printed.join('\n');
}

test('a game that shows no chance prints none', async () => {
  expect(await printedBy(hint, true, false)).toContain('%');
  expect(await printedBy(hint, false, false)).not.toContain('%');
  expect(JSON.parse(await printedBy(hint, false, true)).chance).toBeNull();
  const { moves, chances } = JSON.parse(await printedBy(play, false, true));
  expect(chances).toEqual(moves.split(' ').map(() => null));
});
