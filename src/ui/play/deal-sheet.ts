import { numberOf, parseDealNumber } from '../../core/deal';
import { explain } from '../../i18n/explain';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { Parts } from './parts';

/** The sheet for typing a deal's number. Returns the way to open it. */
export function dealSheet({ play }: Parts): () => void {
  const sheet = find('#deal', HTMLDialogElement);
  const input = find('#deal-number', HTMLInputElement);
  const complain = (problem: string): void => {
    fill(sheet, { problem });
    input.setAttribute('aria-invalid', String(problem !== ''));
  };
  find('#deal-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const deal = parseDealNumber(play.game.rules, input.value);
    complain(deal.ok ? '' : explain(deal.reason));
    if (!deal.ok) return;
    sheet.close();
    void play.openDeal(deal.value);
  });
  return () => {
    complain('');
    input.value = String(numberOf(play.deal.value) || '');
    openSheet('deal');
    input.select();
  };
}
