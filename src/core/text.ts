import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A byte-order mark decides between UTF-16 and UTF-8, and is dropped. Text without one is UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
