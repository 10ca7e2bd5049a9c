import { effect, type ReadonlySignal } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import { formatMargin } from '../../i18n/figures';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Settings } from '../../play/settings';
import { prefersFewerPoints, type Summary } from '../../play/summary';
import { bankOf, isStaked } from '../../stats/bank';
import { figuresOf } from '../../stats/figures';
import { namePoints } from '../board/points';
import { resetBank } from '../features/reset-bank';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { orDash } from './figure-list';

interface Sources {
  readonly game: ReadonlySignal<Game | undefined>;
  /** Those that the page's choices leave. */
  readonly shown: ReadonlySignal<readonly Summary[]>;
  /** The bank is the table's, whatever is chosen. */
  readonly games: ReadonlySignal<readonly Summary[] | undefined>;
}

/** The figures of a game that leads with its points, and its bank if it has one. */
export function followPoints({ game, shown, games }: Sources, settings: Settings): void {
  const panel = find('#points', HTMLElement);
  const hasBank = (): boolean => game.value !== undefined && isStaked(game.value);
  bindActions({ 'reset-bank': { run: resetBank.bind(null, settings), isShown: hasBank } });
  effect(() => {
    const chosen = game.value;
    panel.hidden = !chosen?.rules.leadsWithPoints;
    if (!chosen || panel.hidden) return;
    const { bestPoints, meanPoints } = figuresOf(shown.value);
    const format = (points: number): string => namePoints(chosen, Math.round(points)).figure;
    find('[data-figure="bank"]', HTMLElement, panel).hidden = !hasBank();
    fill(panel, {
      'points-title': namePoints(chosen, 0).label,
      bank: formatMargin(bankOf(games.value ?? [], settings.get('bankSince'))),
      'best-score': orDash(bestPoints, format),
      'mean-score': orDash(meanPoints, format),
      'score-note': sentences(
        prefersFewerPoints({ game: chosen.id }) && t.stats.lowerIsBetter(),
        t.stats.scoreNote(),
      ),
    });
  });
}
