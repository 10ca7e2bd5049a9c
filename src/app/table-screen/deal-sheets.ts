import { parseDealNumber } from '../../core/deal';
import { plural } from '../../core/words';
import type { Game } from '../../games/catalogue';
import { moveCount, type GameRecord } from '../../play/record';
import { formatAddress } from '../address';
import { cloneTemplate, fill, find, onActions, openSheet } from '../elements';
import type { Messages } from '../messages';
import type { Shelf } from '../shelf';
import type { Controller } from './controller';

/** The sheet for typing a deal's number. */
export function wireDealNumber(controller: Controller, shelf: Shelf): void {
  const sheet = find('#deal', HTMLDialogElement);
  const input = find('#deal-number', HTMLInputElement);
  const complain = (problem: string): void => {
    fill(sheet, { problem });
    input.setAttribute('aria-invalid', String(problem !== ''));
  };
  onActions({
    'choose-deal': () => {
      complain('');
      input.value = String(controller.live.session.record.deal);
      openSheet('deal');
      input.select();
    },
  });
  find('#deal-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const deal = parseDealNumber(input.value);
    complain(deal.ok ? '' : deal.reason);
    if (!deal.ok) return;
    sheet.close();
    const onTable = controller.live;
    const wanted =
      deal.value === onTable.session.record.deal ? Promise.resolve(onTable) : shelf.ofDeal(deal.value);
    void wanted.then((live) => {
      controller.open(live, true);
    });
  });
}

export function wireCopyLink(controller: Controller, game: Game, messages: Messages): void {
  const copy = async (): Promise<void> => {
    const { deal } = controller.live.session.record;
    const link = new URL(formatAddress(game, deal), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      messages.say(`The link to deal ${deal} is copied.`);
    } catch {
      // No clipboard, or no leave to use it: the player can still copy by hand.
      const input = find('input', HTMLInputElement, openSheet('link'));
      input.value = link;
      input.select();
    }
  };
  onActions({ 'copy-link': () => void copy() });
}

/** The sheet that leads back to games which were displaced or given up. */
export function wireUnfinished(controller: Controller, shelf: Shelf): void {
  const sheet = find('#unfinished', HTMLDialogElement);
  const resume = async (record: GameRecord): Promise<void> => {
    sheet.close();
    const live = await shelf.reopen(record);
    if (live) await controller.resume(live);
  };
  const rowFor = (record: GameRecord): HTMLElement => {
    const row = cloneTemplate('unfinished-game');
    const date = new Date(record.updatedAt).toLocaleString('en', { month: 'short', day: 'numeric' });
    const state = record.status === 'playing' ? 'In progress' : 'Given up';
    fill(row, {
      title: `Deal ${record.deal}`,
      detail: `${state} · ${plural(moveCount(record), 'move')} · ${date}`,
    });
    row.addEventListener('click', () => void resume(record));
    return row;
  };
  const list = async (): Promise<void> => {
    const rows = (await shelf.unfinished(controller.live)).map(rowFor);
    find('ul', HTMLElement, sheet).replaceChildren(...rows);
    find('.none', HTMLElement, sheet).hidden = rows.length > 0;
    openSheet('unfinished');
  };
  onActions({ unfinished: () => void list() });
}
