import { plural } from '../../core/words';
import type { Game } from '../../games/catalogue';
import type { DealFacts } from '../../storage/deal-store';

/* Everything that is said about par. Only a proved one is ever called the fewest. */

export const verdictWord = ({ verdict, settled }: DealFacts): string =>
  ({ winnable: 'Winnable', unwinnable: 'Cannot be won', unknown: settled ? 'Unproved' : '' })[verdict];

/** The figure beside the move count, and its label in a wide header and in a narrow one. */
export function parScore(
  game: Game,
  { verdict, line, optimal, settled }: DealFacts,
): Record<'par' | 'par-label' | 'par-short-label', string> {
  const isProvisional = verdict === 'winnable' && game.provesPar && !optimal;
  const [label, shortLabel] = game.provesPar ? ['Par', 'Par'] : ['Par (solver’s best)', 'Solver'];
  const none = settled ? '–' : '…';
  return {
    par: verdict === 'winnable' ? `${line.length}${isProvisional || !settled ? '?' : ''}` : none,
    'par-label': isProvisional ? 'Par (provisional)' : label,
    'par-short-label': shortLabel,
  };
}

export function parMeaning(game: Game, { verdict, line, optimal, settled }: DealFacts): string {
  if (verdict === 'unwinnable') return 'It is proved that this deal cannot be won.';
  if (verdict === 'unknown') return settled ? 'The solver could not tell whether this deal can be won.' : '';
  if (optimal) return `Par ${line.length} is proved: no win takes fewer moves.`;
  return game.provesPar
    ? `Par ${line.length} is provisional: there may be a shorter win.`
    : `Par ${line.length} is the solver’s best, knowing the face-down cards. You may beat it.`;
}

export function againstPar(
  game: Game,
  { verdict, line, optimal }: DealFacts,
  moves: number,
  assisted: boolean,
): string {
  if (verdict !== 'winnable') return '';
  const over = moves - line.length;
  const unproved = game.provesPar ? 'the provisional par' : 'the solver’s best';
  if (over > 0) return `${plural(over, 'move')} over ${optimal ? 'par' : unproved}.`;
  if (over < 0 && assisted) return `${plural(-over, 'move')} under ${unproved}.`;
  if (over < 0) return `You beat ${unproved} by ${plural(-over, 'move')}!`;
  return optimal ? 'On par: no win takes fewer moves.' : `You matched ${unproved}.`;
}
