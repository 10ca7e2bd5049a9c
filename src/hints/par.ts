import { plural } from '../core/words';
import type { Game } from '../games/catalogue';
import type { Origin } from '../play/record';
import type { DealFacts } from '../storage/deal-store';

/* Everything that is said about par. Only a proved one is ever called the fewest. */

export interface Par extends Pick<DealFacts, 'verdict' | 'optimal' | 'settled'> {
  readonly moves: number;
}

/** A daily has its published par. Any other deal has the solver's. */
export const parOf = (game: Game, origin: Origin, facts: DealFacts): Par =>
  origin.kind === 'daily'
    ? { verdict: 'winnable', moves: origin.par, optimal: game.provesPar === true, settled: true }
    : { ...facts, moves: facts.line.length };

export const verdictWord = ({ verdict, settled }: Par): string =>
  ({ winnable: 'Winnable', unwinnable: 'Cannot be won', unknown: settled ? 'Unproved' : '' })[verdict];

/** The figure beside the move count, and its label in a wide header and in a narrow one. */
export function parScore(
  game: Game,
  { verdict, moves: par, optimal, settled }: Par,
): Record<'par' | 'par-label' | 'par-short-label', string> {
  const isProvisional = verdict === 'winnable' && game.provesPar && !optimal;
  const [label, shortLabel] = game.provesPar ? ['Par', 'Par'] : ['Par (solver’s best)', 'Solver'];
  const none = settled ? '–' : '…';
  return {
    par: verdict === 'winnable' ? `${par}${isProvisional || !settled ? '?' : ''}` : none,
    'par-label': isProvisional ? 'Par (provisional)' : label,
    'par-short-label': shortLabel,
  };
}

export function parMeaning(game: Game, { verdict, moves: par, optimal, settled }: Par): string {
  if (verdict === 'unwinnable') return 'It is proved that this deal cannot be won.';
  if (verdict === 'unknown') return settled ? 'The solver could not tell whether this deal can be won.' : '';
  if (optimal) return `Par ${par} is proved: no win takes fewer moves.`;
  return game.provesPar
    ? `Par ${par} is provisional: there may be a shorter win.`
    : `Par ${par} is the solver’s best${game.family.hidesCards ? ', knowing the face-down cards' : ''}. You may beat it.`;
}

export function againstPar(
  game: Game,
  { verdict, moves: par, optimal }: Par,
  moves: number,
  assisted: boolean,
): string {
  if (verdict !== 'winnable') return '';
  const over = moves - par;
  const unproved = game.provesPar ? 'the provisional par' : 'the solver’s best';
  if (over > 0) return `${plural(over, 'move')} over ${optimal ? 'par' : unproved}.`;
  if (over < 0 && assisted) return `${plural(-over, 'move')} under ${unproved}.`;
  if (over < 0) return `You beat ${unproved} by ${plural(-over, 'move')}!`;
  return optimal ? 'On par: no win takes fewer moves.' : `You matched ${unproved}.`;
}
