import type { DealId } from '../../core/deal';
import type { Position } from '../../core/position';
import type { Game } from '../../games/catalogue';
import { explain } from '../../i18n/explain';
import { fetchArt } from '../../table/draw/surface';
import { Table, type TableOptions } from '../../table/table';
import { find, setData } from '../kit/elements';
import type { Notices } from '../kit/notices';
import { noteUncovered } from '../kit/second-press';
import { look } from '../shell/look';
import { cue } from './cues';
import { showKeysOf } from './keys';

export type { Table };

// Both are fetched while storage is read, so that the table seldom shows first without them.
void fetchArt();
look.subscribe((classes) => {
  if (/texture-|table-photo/.test(classes)) import('./looks/cloth').catch(() => undefined);
});

/** Brings the page's felt to life, until the signal ends it. */
export function tableOnPage(
  game: Game,
  position: Position,
  notices: Notices,
  listeners: Pick<TableOptions, 'onMove' | 'onAmend' | 'mayAmend' | 'onHold' | 'selectsFirst'>,
  signal?: AbortSignal,
): Table {
  const { rules } = game;
  const part = (id: string): HTMLElement => find(`#${id}`, HTMLElement);
  const elements = {
    root: find('[data-table]', HTMLElement),
    canvas: find('#cards', HTMLCanvasElement),
    overlay: part('places'),
    captions: {
      draw: part('draw'),
      count: part('stock-count'),
      stock: part('stock-left'),
      passes: part('passes'),
      turns: part('turns'),
      left: part('cards-left'),
      chain: part('chain'),
      landmark: part('landmark'),
    },
  };
  if (rules.clears) elements.root.setAttribute('aria-describedby', 'clearing-help');
  showKeysOf(game);
  const table = new Table(elements, position, {
    rules,
    onRefusal: (reason): void => {
      cue('refusal');
      notices.say(explain(reason));
    },
    onUncover: noteUncovered,
    onAnnouncement: notices.announce,
    ...listeners,
  });
  signal?.addEventListener('abort', table.close.bind(table));
  return table;
}

/** Returns the way to clear the felt for another game. A new element leaves the last game's listeners behind. */
export function blankTable(): () => void {
  const blank = find('[data-table]', HTMLElement).cloneNode(true);
  return () => {
    find('[data-table]', HTMLElement).replaceWith(blank.cloneNode(true));
  };
}

/** What scripts and tests may read of the table. docs/table.md lists it. */
interface TableData {
  readonly game: string;
  readonly deal: DealId | undefined;
  readonly moves: number;
  readonly status: 'playing' | 'stuck' | 'won';
  readonly hint: string | undefined;
}

export function setTableData(data: TableData): void {
  setData(find('[data-table]', HTMLElement), { ...data });
}
