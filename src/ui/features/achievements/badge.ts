import { MAIN } from '../../../games/listing';
import { labels } from '../../../i18n/joining';
import { t } from '../../../i18n/t';
import type { Achievement } from '../../../stats/achievements';
import { find } from '../../kit/elements';
import { pageAddress } from '../../shell/addresses';

export function wordsOfBadge({ id }: Achievement): Record<'name' | 'line', string> {
  const { name, line } = t.achievements.of[id];
  return { name: name(), line: line({ games: labels(...MAIN.map((family) => t.games.short[family.id]())) }) };
}

/** Gives the `Badge` in some markup its icon. */
export function drawBadge(within: ParentNode, { id }: Achievement): void {
  find('.badge use', SVGElement, within).setAttribute('href', pageAddress(`achievements.svg#${id}`));
}
