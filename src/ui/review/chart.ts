import { effect } from '@preact/signals-core';
import { bindActions } from '../kit/actions';
import { find } from '../kit/elements';
import type { Parts } from './parts';

/** A chart has a unit for each move, and this height whatever it shows. */
export const HEIGHT = 100;

export interface Chart {
  readonly draw: (part: string, path: string) => void;
  readonly describe: (words: string) => void;
  /** Puts the position after so many moves on the table, and in view. */
  readonly show: (made: number) => void;
}

/** A panel's chart, which follows the cursor and moves it when it is pressed. */
export function chartIn(panel: HTMLElement, { link, cursor }: Parts, cursorOffset: number): Chart {
  const chart = find('.chart svg', SVGSVGElement, panel);
  const { length } = link.moves;
  const draw = (part: string, path: string): void => {
    find(`.${part}`, SVGPathElement, chart).setAttribute('d', path);
  };
  const show = (made: number): void => {
    cursor.goTo(made);
    // On a phone this panel lies over the table.
    if (getComputedStyle(panel).position === 'relative') scrollTo(0, 0);
  };
  bindActions({ costs: panel.scrollIntoView.bind(panel, true) });
  chart.setAttribute('viewBox', `0 0 ${length} ${HEIGHT}`);
  chart.addEventListener('click', ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    show(Math.floor(((clientX - left) / width) * length));
  });
  effect(() => {
    draw('cursor', `M${Math.min(cursor.inGame + cursorOffset, length)} 0v${HEIGHT}`);
  });
  return { draw, show, describe: chart.setAttribute.bind(chart, 'aria-label') };
}
