import type * as english from './compiled/en';

/** Every message, as a function of its values: `t.board.youWon({ moves: 50 })`. They are written in `en.yaml`. */
export type Words = typeof english;

/** The messages of scripts: the page's own in a browser, and English in Node. A component has `Astro.locals.t`. */
export { t } from '#words';
