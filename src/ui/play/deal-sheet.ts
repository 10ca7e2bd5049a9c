import { lastDealOf, numberOf, parseDealNumber } from '../../core/deal';
import { explain } from '../../i18n/explain';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import { pageAddress } from '../shell/addresses';
import type { Parts } from './parts';

/** The sheet for typing a deal's number. Returns the way to open it. */
export function dealSheet({ play }: Parts): () => void {
  const sheet = find('#deal', HTMLDialogElement);
  const input = find('#deal-number', HTMLInputElement);
  const { id, rules } = play.game;
  fill(sheet, { range: t.play.dealLabel({ last: lastDealOf(rules) }) });
  bindActions({
    'own-layout': {
      href: () => pageAddress('layout/', { game: id }),
    },
  });
  const complain = (problem: string): void => {
    fill(sheet, { problem });
    input.setAttribute('aria-invalid', String(problem !== ''));
  };
  find('#deal-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    const deal = parseDealNumber(rules, input.value);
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
