/// <reference lib="es2024.string" />
import fc from 'fast-check';

const TROUBLE = [
  ...'&=#%+,."\\{}[]<>\0\n \uFEFF\u202E\uD800-09',
  '%zz',
  '1e999',
  'null',
  '__proto__',
  'constructor',
  'vff',
];

const anyText = fc.oneof(fc.constantFrom(...TROUBLE), fc.string({ unit: 'binary', maxLength: 4 }));

/** Each takes the text on both sides of a point. */
const INJURIES: ((before: string, after: string, text: string, length: number) => string)[] = [
  (before) => before,
  (_, after) => after,
  (before, after, text) => before + text + after,
  (before, after, text) => before + text + after.slice(1),
  (before, after, _, length) => before + after.slice(length),
  (before, after, _, length) => before + after.slice(0, length).repeat(length ** 2) + after,
  (before, after) => encodeURIComponent((before + after).toWellFormed()),
];

/** A good text after a few cuts, slips and stutters. */
export const damagedText = (...samples: string[]): fc.Arbitrary<string> =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.constantFrom(...INJURIES), fc.noBias(fc.nat()), anyText, fc.nat(30)), {
        minLength: 1,
        maxLength: 3,
      }),
    )
    .map(([sample, injuries]) =>
      injuries.reduce((text, [injure, point, extra, length]) => {
        const at = point % (text.length + 1);
        return injure(text.slice(0, at), text.slice(at), extra, length);
      }, sample),
    );

const pathsIn = (value: unknown): string[][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])])
    : [];

/** Good JSON, with one value somewhere in it replaced or gone. */
export const damagedValue = (sample: object): fc.Arbitrary<object> =>
  fc
    .tuple(
      fc.constantFrom(...pathsIn(sample)),
      fc.oneof(
        fc.jsonValue({ maxDepth: 1 }),
        fc.nat(99),
        fc.constantFrom(undefined, -1, 0.5, 2 ** 53, ...TROUBLE),
      ),
    )
    .map(([path, value]) => {
      const copy = structuredClone(sample) as Record<string, unknown>;
      path.slice(0, -1).reduce((part, key) => part[key] as typeof copy, copy)[path.at(-1)!] = value;
      return copy;
    });
