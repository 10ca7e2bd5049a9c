import type { Family } from '../../games/catalogue';
import { explain } from '../../i18n/explain';
import { t } from '../../i18n/t';
import type { AddressProblem } from '../../play/address';
import type { OpeningProblem } from '../../play/opening';
import { cloneTemplate, fill, find } from '../kit/elements';

/** Says what is wrong with the address, and links to the same one without it. */
export function refuseAddress(family: Family, problem: AddressProblem | OpeningProblem): void {
  const panel = cloneTemplate('bad-address');
  const isDaily = problem.option === 'daily';
  const mended = new URL(location.href);
  const isRace = problem.code === 'raced-elsewhere';
  for (const option of isRace ? ['attempt', 'deal', 'play'] : [problem.option])
    mended.searchParams.delete(option);
  mended.hash = '';
  find('a', HTMLAnchorElement, panel).href = mended.href;
  find('.calendar-link', HTMLElement, panel).hidden = !isDaily;
  const named = { ...problem, family: t.games.family[family.id]() };
  const title = isRace ? t.play.raceIsOn : isDaily ? t.play.badDaily : t.play.badLink;
  fill(panel, { title: title(), reason: explain(named) });
  find('[role="status"]', HTMLElement).append(panel);
  find('.screen', HTMLElement).classList.add('refused');
}
