import { fail, ok, type Result } from '../core/result';
import type { Game } from '../games/catalogue';
import { believe, formatChallenge, isSamePlayer, type Challenge, type Win } from './challenge';
import { MOST_LINE_MOVES } from './line-code';
import { parseName, type NameProblem } from './name';
import {
  ownWin,
  renamedAsIn,
  underOneTag,
  withOwnWin,
  type ClaimStore,
  type Sender,
  type WonGame,
} from './own-win';

interface SignedLink {
  readonly fragment: string;
  /** The player's best in it, and how many other results it holds. */
  readonly moves: number;
  readonly others: number;
  readonly assisted: boolean;
}

/** A challenge link that needs only a name. Signing it also remembers the name and the results. */
export type ChallengeDraft = (
  typedName: string,
) => Result<SignedLink, NameProblem | { readonly code: 'win-too-long'; readonly most: number }>;

/** The challenge's own wins count beside the stored ones, since storage may not have been able to keep them. */
export async function draftChallenge(
  { game, deal, wins: known }: Challenge,
  win: Win | undefined,
  store: ClaimStore,
  sender: Sender,
): Promise<ChallengeDraft> {
  const stored = believe(game, deal, await store.get(game.id, deal));
  const others = underOneTag([...known, ...renamedAsIn(known, stored)], sender.settings);
  return (typedName) => {
    const name = typedName.trim() === '' ? ok('') : parseName(typedName);
    if (!name.ok) return name;
    if (!win) return fail({ code: 'win-too-long', most: MOST_LINE_MOVES });
    const own = { ...win, name: name.value || sender.nameless };
    const wins = withOwnWin(others, own);
    void sender.settings.set('playerName', name.value);
    void store.put({ game: game.id, deal, claims: wins });
    const { moves, assisted } = wins.find((other) => isSamePlayer(other, own)) ?? own;
    return ok({
      fragment: formatChallenge({ game, deal, wins }, own),
      moves,
      assisted,
      others: wins.length - 1,
    });
  };
}

export const draftFromWin = (
  game: Game,
  won: WonGame,
  store: ClaimStore,
  sender: Sender,
): Promise<ChallengeDraft> =>
  draftChallenge({ game, deal: won.record.deal, wins: [] }, ownWin(game, won, sender), store, sender);
