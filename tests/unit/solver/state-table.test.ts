import { expect, test } from 'vitest';
import { scatter } from '../../../src/solver/search/space';
import { StateTable } from '../../../src/solver/search/state-table';

const KEYS = Array.from({ length: 20_000 }, (_, index) => Int32Array.of(scatter(index), index));
const valueOf = (index) => (index % 100 === 0 ? 99 : 1 + (index % 40));

function valuesAfterFilling(table) {
  KEYS.forEach((key, index) => table.set(key, 0, valueOf(index)));
  return KEYS.map((key) => table.get(key, 0));
}

test('it keeps everything as it grows', () => {
  expect(valuesAfterFilling(new StateTable())).toEqual(KEYS.map((_, index) => valueOf(index)));
});

test('with a limit it forgets low values, and never gives a wrong one', () => {
  const values = valuesAfterFilling(new StateTable(100_000));
  expect(values.filter(Boolean).length).toBeLessThan(4096);
  expect(values.filter((value, index) => value !== 0 && value !== valueOf(index))).toEqual([]);
  expect(values.filter((value) => value === 99)).toHaveLength(200);
});
