import { parseDealNumber } from '../../core/deal';
import type { Game } from '../../games/catalogue';
import { formatAddress, fullLink, puzzleOf } from '../shell/addresses';
import { fill, find, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { puzzleName } from '../board/puzzle-name';
import { copyText } from '../kit/share';
import { openSheet } from '../kit/sheets';
import type { Shelf } from '../../play/attempts';
import type { Controller } from '../../play/mid-end';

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
    const { record } = onTable.session;
    const wanted =
      deal.value === record.deal && record.origin.kind === 'free'
        ? Promise.resolve(onTable)
        : shelf.ofDeal(deal.value);
    void wanted.then((live) => {
      controller.open(live, true);
    });
  });
}

export function wireCopyLink(controller: Controller, game: Game, messages: Messages): void {
  onActions({
    'copy-link': () => {
      const { record } = controller.live.session;
      const link = fullLink(formatAddress(game, puzzleOf(record)));
      void copyText(link, messages, `The link to ${puzzleName(record)} is copied.`);
    },
  });
}
