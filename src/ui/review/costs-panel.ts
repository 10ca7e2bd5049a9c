import { plural } from '../../core/words';
import type { Analysis } from '../../core/analysis';
import { accuracy, costliest, judgedMoves, movesWasted, type Moment } from '../../review/figures';
import type { ReadLink } from '../../review/link';
import { costWords } from '../../review/words';
import { fill, find } from '../kit/elements';
import { moveItem, onMoveChosen } from './move-list';

/** The chart has a unit for each move, and this height whatever the costs. */
const HEIGHT = 100;

/** What each move cost, in a game where that can be proved: the figures, the chart and the worst moments. */
export class CostsPanel {
  readonly #link: ReadLink;
  readonly #panel = find('#costs', HTMLElement);
  readonly #chart = find('#chart', SVGSVGElement);
  #moments = '';

  constructor(link: ReadLink, goTo: (made: number) => void) {
    const { length } = link.moves;
    this.#link = link;
    this.#chart.setAttribute('viewBox', `0 0 ${length} ${HEIGHT}`);
    this.#chart.addEventListener('click', ({ clientX }) => {
      const { left, width } = this.#chart.getBoundingClientRect();
      goTo(Math.floor(((clientX - left) / width) * length));
    });
    onMoveChosen(find('#costliest ol', HTMLElement), goTo);
  }

  show(analysis: Analysis): void {
    const { length } = analysis.moves;
    const judged = judgedMoves(analysis);
    const unproved = Math.min(length, analysis.firstLost) - judged.length;
    const faultless = judged.filter(({ cost }) => cost === 0).length;
    const isWhole = analysis.progress === 1;
    const pending = isWhole ? '–' : '…';
    const leftOut = unproved > 0 ? ` The cost of ${plural(unproved, 'other')} could not be proved.` : '';
    this.#panel.hidden = analysis.firstLost === 0 || length === 0;
    fill(this.#panel, {
      accuracy: isWhole && judged.length > 0 ? `${accuracy(judged)}%` : pending,
      wasted: isWhole ? movesWasted(judged) : pending,
      par: analysis.noteAt(0)?.optimal ? analysis.movesLeft(0) : pending,
      'accuracy-meaning': isWhole
        ? `${faultless} of ${plural(judged.length, 'move')} cost nothing.${leftOut}`
        : '',
      'last-move': length,
    });
    this.#drawChart(analysis, judged);
    this.#listMoments(costliest(judged));
  }

  mark(made: number): void {
    this.#draw('cursor', `M${Math.min(made + 0.5, this.#link.moves.length)} 0v${HEIGHT}`);
  }

  #drawChart({ firstLost, moves }: Analysis, judged: readonly Moment[]): void {
    const bars = judged.flatMap(({ move, cost }) => (cost === 'lost' || cost === 0 ? [] : { move, cost }));
    const worst = Math.max(2, ...bars.map(({ cost }) => cost));
    const outline = ({ move, cost }: (typeof bars)[number]): string =>
      `M${move + 0.1} ${HEIGHT}v${(-HEIGHT * cost) / worst}h.8V${HEIGHT}`;
    const isLost = firstLost <= moves.length;
    this.#draw('bars', bars.map(outline).join(''));
    this.#draw('lost', isLost ? `M${firstLost - 1} 0H${moves.length}v${HEIGHT}H${firstLost - 1}` : '');
    fill(this.#panel, { worst });
    this.#chart.setAttribute(
      'aria-label',
      `Chart of moves lost: ${movesWasted(judged)}, by ${plural(bars.length, 'move')}.${isLost ? ` The game is lost from move ${firstLost}.` : ''}`,
    );
  }

  #draw(part: string, path: string): void {
    find(`.${part}`, SVGPathElement, this.#chart).setAttribute('d', path);
  }

  #listMoments(moments: readonly Moment[]): void {
    const { moves, positions } = this.#link.line;
    const state = JSON.stringify(moments);
    if (state === this.#moments) return;
    this.#moments = state;
    const items = moments.flatMap(({ move: made, cost }) => {
      const move = moves[made];
      if (!move) return [];
      const item = moveItem(positions[made] ?? [], move, made);
      fill(item, { cost: costWords(cost) });
      return item;
    });
    find('#costliest', HTMLElement).hidden = items.length === 0;
    find('#costliest ol', HTMLElement).replaceChildren(...items);
  }
}
