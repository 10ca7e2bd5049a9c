import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';

/** The points of the game on the table, and what that game calls them. */
export function pointsOf({ game, line }: MidEnd): { readonly label: string; readonly figure: string } {
  const [points, kind] = [game.rules.points?.(line.value), game.declared.points?.for];
  const labels = t.board.score;
  if (points === undefined) return { label: labels.points(), figure: '' };
  if (kind === 'stake') return { label: labels.balance(), figure: formatMargin(points) };
  return {
    label: kind === 'cards-left' && points > 0 ? labels['cards-left']() : labels.points(),
    figure: points < 0 ? formatMargin(points) : String(points),
  };
}
