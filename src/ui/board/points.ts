import type { Game } from '../../games/catalogue';
import { formatMargin } from '../../i18n/figures';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';

interface Points {
  readonly label: string;
  readonly figure: string;
}

/** Some points, and what their game calls them. */
export function namePoints({ declared }: Game, points: number | undefined): Points {
  const kind = declared.points?.for;
  const labels = t.board.score;
  if (points === undefined) return { label: labels.points(), figure: '' };
  if (kind === 'stake') return { label: labels.balance(), figure: formatMargin(points) };
  return {
    label: kind === 'cards-left' && points > 0 ? labels['cards-left']() : labels.points(),
    figure: points < 0 ? formatMargin(points) : String(points),
  };
}

/** Those of the game on the table. */
export const pointsOf = ({ game, line }: MidEnd): Points => namePoints(game, game.rules.points?.(line.value));
