import { effect } from '@preact/signals-core';
import type { Analysis } from '../../core/analysis';
import type { Line } from '../../core/rules';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Analyst } from '../../review/analyst';
import { accuracy, costliest, judgedMoves, movesWasted, type Moment } from '../../review/judgement';
import { fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { chartIn, HEIGHT, leadTo, type Chart } from './chart';
import { moveItem, onMoveChosen } from './move-list';
import type { Parts } from './parts';

function showFigures(
  panel: HTMLElement,
  analysis: Analysis,
  judged: readonly Moment[],
  hinted: readonly number[],
): void {
  const own = judged.filter(({ move }) => !hinted.includes(move));
  const { length } = analysis.moves;
  const unproved = Math.min(length, analysis.firstLost) - judged.length;
  const faultless = own.filter(({ cost }) => cost === 0).length;
  const isWhole = analysis.progress === 1;
  const pending = isWhole ? '–' : '…';
  const meaning = sentences(
    own.length > 0 && t.review.faultless({ faultless, judged: own.length }),
    hinted.length > 0 && t.review.hintedLeftOut({ count: hinted.length }),
    unproved > 0 && t.review.unproved({ count: unproved }),
  );
  panel.hidden = find('[data-action="costs"]', HTMLElement).hidden = analysis.firstLost === 0 || length === 0;
  fill(panel, {
    accuracy: isWhole && own.length > 0 ? t.kit.percent({ percent: accuracy(own) }) : pending,
    wasted: isWhole ? movesWasted(judged) : pending,
    par: analysis.noteAt(0)?.optimal ? analysis.movesLeft(0) : pending,
    'accuracy-meaning': isWhole ? meaning : '',
    'last-move': length,
  });
}

function drawChart(
  panel: HTMLElement,
  { draw, describe }: Chart,
  { firstLost, moves }: Analysis,
  judged: readonly Moment[],
): void {
  const bars = judged.flatMap(({ move, cost }) => (cost === 'lost' || cost === 0 ? [] : { move, cost }));
  const worst = Math.max(2, ...bars.map(({ cost }) => cost));
  const outline = ({ move, cost }: (typeof bars)[number]): string =>
    `M${move + 0.1} ${HEIGHT}v${(-HEIGHT * cost) / worst}h.8V${HEIGHT}`;
  const isLost = firstLost <= moves.length;
  draw('bars', bars.map(outline).join(''));
  draw('lost', isLost ? `M${firstLost - 1} 0H${moves.length}v${HEIGHT}H${firstLost - 1}` : '');
  fill(panel, { worst });
  const chart = t.review.chart({ wasted: movesWasted(judged), moves: bars.length });
  describe(sentences(chart, isLost && t.review.lostFrom({ move: firstLost })));
}

function listMoments({ moves, positions }: Line, moments: readonly Moment[]): void {
  const items = moments.flatMap(({ move: made, cost }) => {
    const move = moves[made];
    if (!move) return [];
    const item = moveItem(positions[made] ?? [], move, made);
    fill(item, { cost: cost === 'lost' ? t.review.lostTheGame() : t.review.cost({ cost }) });
    return item;
  });
  find('#costliest', HTMLElement).hidden = items.length === 0;
  find('#costliest ol', HTMLElement).replaceChildren(...items);
}

/** What each move cost, in a game where that can be proved: the figures, the chart and the worst moments. */
export function followCosts(parts: Parts, analyst: Analyst): void {
  const { link } = parts;
  const panel = find('#costs', HTMLElement);
  const chart = chartIn(panel, parts, 0.5);
  onMoveChosen(find('#costliest ol', HTMLElement), leadTo(panel, parts));
  effect(() => {
    const judged = judgedMoves(analyst.analysis);
    showFigures(panel, analyst.analysis, judged, link.hinted);
    drawChart(panel, chart, analyst.analysis, judged);
  });
  follow(
    () => costliest(judgedMoves(analyst.analysis)),
    (moments) => {
      listMoments(link.line, moments);
    },
  );
}
