import { base64urlnopad } from '@scure/base';
import { dealField, parseDealIn, type DealProblem, type DealId } from '../core/deal';
import { fail, ok, type Result } from '../core/result';
import { gameWithId, type Game } from '../games/catalogue';
import { SEATS } from './document';
import { unpackWin } from './line-code';
import { tidyName } from './name';

/* The fragment of a challenge link. People keep links: see docs/race-protocol.md before changing it. */

const VERSION = 1;
const OPENING = 'challenge=';

/** Leaves room for the site's own address within 8,000 characters. */
const MOST_LENGTH = 7800;

export interface Claim {
  /** Random for each device, so that two friends of one name stay two. */
  readonly tag: string;
  readonly name: string;
  readonly line: string;
  readonly assisted: boolean;
}

/** A claim whose line has been replayed to a win. */
export interface Win extends Claim {
  readonly moves: number;
}

export interface Challenge {
  readonly game: Game;
  readonly deal: DealId;
  readonly wins: readonly Win[];
}

export const believe = (game: Game, deal: DealId, claims: readonly Claim[]): Win[] =>
  claims.flatMap(({ tag, name, line, assisted }) => {
    const moves = unpackWin(game, deal, line)?.length;
    return moves === undefined ? [] : { tag, name: tidyName(name), line, assisted, moves };
  });

export const isSamePlayer = (a: Claim, b: Claim): boolean =>
  a.tag === b.tag && (a.name === b.name || a.line === b.line);

const keyOf = ({ tag, name, line }: Claim): string => `${tag} ${name} ${line}`;
const byMoves = (a: Win, b: Win): number => a.moves - b.moves || (keyOf(a) < keyOf(b) ? -1 : 1);

/**
 * Each player's best win, fewest moves first. One without help counts as better than any with it. Of more
 * than twelve, this device's own stay and the longest go.
 */
export function mergeWins(wins: readonly Win[], ownTag?: string): Win[] {
  const best: Win[] = [];
  for (const win of [...wins].sort((a, b) => Number(a.assisted) - Number(b.assisted) || byMoves(a, b))) {
    if (!best.some((other) => isSamePlayer(other, win))) best.push(win);
  }
  const isOwn = ({ tag }: Win): number => Number(tag === ownTag);
  return best
    .sort((a, b) => isOwn(b) - isOwn(a) || byMoves(a, b))
    .slice(0, SEATS)
    .sort(byMoves);
}

const formatClaim = ({ tag, name, line, assisted }: Claim): string =>
  [tag, base64urlnopad.encode(new TextEncoder().encode(name)), line, Number(assisted)].join('.');

function parseClaim(text: string): Claim[] {
  const [, tag, name, line, assisted] = /^(\w{1,16})\.([\w-]{0,600})\.([\w-]+)\.([01])$/.exec(text) ?? [];
  if (tag === undefined || name === undefined || line === undefined) return [];
  try {
    return [
      { tag, name: new TextDecoder().decode(base64urlnopad.decode(name)), line, assisted: assisted === '1' },
    ];
  } catch {
    return [];
  }
}

/** If the games were too long to fit, the sender's own stays and the longest go. */
export function formatChallenge({ game, deal, wins }: Challenge, sender: Claim): string {
  const results = wins.map((win) => `&r=${formatClaim(win)}`).join('');
  const fragment = `${OPENING}${VERSION}&game=${game.id}&${new URLSearchParams(dealField(deal)).toString()}${results}&end=1`;
  const last = wins.findLast((win) => !isSamePlayer(win, sender));
  return last && fragment.length > MOST_LENGTH
    ? formatChallenge({ game, deal, wins: wins.filter((win) => win !== last) }, sender)
    : fragment;
}

/** True also of one that was cut short within its first word. */
export const isChallenge = (fragment: string): boolean =>
  fragment.startsWith(OPENING) || (fragment !== '' && OPENING.startsWith(fragment));

export type ChallengeProblem =
  | DealProblem
  | { readonly code: 'newer-challenge' | 'challenge-cut-short' | 'no-results' }
  | { readonly code: 'unknown-game'; readonly text: string }
  | { readonly code: 'too-many-results'; readonly most: number };

/** `leftOut` counts the results that did not replay to a win. */
export function parseChallenge(
  fragment: string,
): Result<Challenge & { readonly leftOut: number }, ChallengeProblem> {
  const fields = new URLSearchParams(fragment);
  if (Number(fields.get('challenge')) > VERSION) return fail({ code: 'newer-challenge' });
  if (!fields.has('end')) return fail({ code: 'challenge-cut-short' });
  const [gameId, results] = [fields.get('game') ?? '', fields.getAll('r')];
  const game = gameWithId(gameId);
  if (!game) return fail({ code: 'unknown-game', text: gameId });
  const deal = parseDealIn(game.rules, fields);
  if (!deal.ok) return deal;
  if (results.length > SEATS) return fail({ code: 'too-many-results', most: SEATS });
  const wins = believe(game, deal.value, results.flatMap(parseClaim));
  if (wins.length === 0) return fail({ code: 'no-results' });
  return ok({ game, deal: deal.value, wins: mergeWins(wins), leftOut: results.length - wins.length });
}
