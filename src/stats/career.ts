import { isLayout } from '../core/deal';
import type { Try } from '../play/puzzle';
import { dealKey, type SettingValues } from '../play/settings';
import type { Summary } from '../play/summary';
import { ratingsOf } from '../puzzles/rating';

/** All that is stored of what the player has done. */
export interface Records {
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly tries: readonly Try[];
  readonly shown: SettingValues['shown'];
}

/** The records, sorted for the achievements to look through. Each list of games has the oldest first. */
export interface Career {
  /** With help or not, and layouts too. */
  readonly wins: readonly Summary[];
  /** The numbered deals that are over. One is `assisted` here even if the help came in an earlier attempt. */
  readonly finished: readonly Summary[];
  /** The wins among those that had no help. */
  readonly ownWins: readonly Summary[];
  readonly tries: readonly Try[];
  /** The ratings of the puzzles that were solved at the first try, without help. */
  readonly solved: readonly number[];
}

export function careerOf({ games, tries, shown }: Records): Career {
  const finished: Summary[] = [];
  const helped = new Set<string>();
  // Most deals were never helped, and telling that by their numbers saves making a key for each.
  const suspects = new Set(Object.keys(shown).map((key) => Number(key.split(' ')[1])));
  const wasShown = (game: Summary): boolean =>
    helped.has(dealKey(game)) || (shown[dealKey(game)] ?? Infinity) < game.at;
  for (const game of [...games].reverse()) {
    if (isLayout(game.deal)) continue;
    if (game.assisted) {
      helped.add(dealKey(game));
      suspects.add(game.deal);
    }
    if (game.outcome !== 'playing')
      finished.push(suspects.has(game.deal) && wasShown(game) ? { ...game, assisted: true } : game);
  }
  return {
    wins: games.filter(({ outcome }) => outcome === 'won').reverse(),
    finished,
    ownWins: finished.filter(({ outcome, assisted }) => outcome === 'won' && !assisted),
    tries,
    solved: ratingsOf(tries).flatMap(({ attempt }) =>
      attempt.outcome === 'solved' ? (attempt.puzzle.rating ?? []) : [],
    ),
  };
}
