import { withoutClosingMarks } from '../../play/links';

/** A link that ended a sentence often brings the full stop along. Call this before anything reads the address. */
export function tidyAddress(): void {
  const tidy = withoutClosingMarks(location.href);
  if (tidy !== location.href) history.replaceState(history.state, '', tidy);
}
