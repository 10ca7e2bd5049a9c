import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue';
import { READERS } from '../support/readers';
import { said } from '../support/words';

/** One line of sentences, with nothing of the program's insides. */
const CLEAR = /^[A-Z"][^\p{Cc}\u202E]{10,300}\.$/u;
/** That list grows with the catalogue, and not with the input. */
const ALL_GAMES = GAMES.map(({ id }) => id).join(', ');

test.each(Object.entries(READERS))(
  'damaged %s give a sound value or a clear refusal',
  async (_, { input, read, isSound }) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(input, async (damaged) => {
        const { ok, value, reason: problem } = await read(damaged);
        const reason = typeof problem === 'string' ? problem : said(problem);
        outcomes.add(ok);
        if (ok) expect(isSound(value)).toBe(true);
        else expect(reason.replace(ALL_GAMES, 'the games')).toMatch(CLEAR);
        expect(reason ?? '').not.toMatch(/undefined|NaN|\[object/);
      }),
      { numRuns: 200 },
    );
    expect(outcomes.size).toBe(2);
  },
);
