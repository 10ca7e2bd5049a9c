import type { Position } from '../../core/position';
import type { Game } from '../../games/catalogue';
import { Table, type TableOptions } from '../../table/table';
import { cue } from './cue';
import { find } from '../kit/elements';
import type { Messages } from '../kit/notices';

/** Brings the page's felt to life. */
export function tableOnPage(
  { rules, family }: Game,
  position: Position,
  messages: Messages,
  listeners: Pick<TableOptions, 'onMove' | 'onAmend'>,
): Table {
  const elements = {
    root: find('[data-table]', HTMLElement),
    canvas: find('#cards', HTMLCanvasElement),
    overlay: find('#places', HTMLElement),
  };
  return new Table(elements, position, {
    rules,
    dimsBlockedCards: family.dimsBlockedCards,
    onRefusal: (reason): void => {
      cue('refusal');
      messages.say(reason);
    },
    onAnnouncement: messages.announce.bind(messages),
    ...listeners,
  });
}
