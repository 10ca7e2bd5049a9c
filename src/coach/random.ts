import { mix } from './frontier';

/** Numbers from 0 up to 1 that follow from a seed, and are the same on every device. */
export function seeded(seed: number): () => number {
  const key = mix(0x51ed270b, seed);
  let drawn = 0;
  return () => (mix(mix(key, drawn++), seed) >>> 0) / 2 ** 32;
}
