import type { Search } from './space';

/**
 * Runs searches side by side until one of them has a result. The schedule names the one that gets each slice of
 * work, and it repeats.
 */
export function* takeTurns<T>(schedule: readonly Search<T | undefined>[]): Search<T | undefined> {
  for (let waiting = schedule; waiting.length > 0;) {
    const search = waiting[0]!;
    const { done, value } = search.next();
    if (value) return value;
    waiting = done ? waiting.filter((other) => other !== search) : [...waiting.slice(1), search];
    yield;
  }
  return undefined;
}
