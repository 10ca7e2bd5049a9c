import * as english from './compiled/en';

export type Words = typeof english;

/**
 * Every message, as a function of its values: `t.board.youWon({ moves: 50 })`. They are written in `en.yaml`. In the built
 * site this module is replaced by one whose words come in the player's language, so no script may use them as it loads.
 */
export let t: Words = english;

/** For the build, which renders each page in each language. */
export function speak(words: Words = english): void {
  t = words;
}
