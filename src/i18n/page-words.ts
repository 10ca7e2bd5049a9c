import type { t as english } from './compiled/words';

/** What `#words` is in a browser. A page's message modules run before its scripts, and leave their sections here. */
export const t = (globalThis as unknown as { words: typeof english }).words;
