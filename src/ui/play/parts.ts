import type { TableHelp } from '../../hints/table-help';
import type { MidEnd } from '../../play/mid-end';
import type { Board } from '../board/board';
import type { App } from '../shell/app';
import type { PlanPreview } from './plan-preview';

/** What the views of this screen follow and send their commands to. */
export interface Parts extends App {
  readonly play: MidEnd;
  readonly board: Board;
  readonly help: TableHelp;
  readonly preview: PlanPreview;
}
