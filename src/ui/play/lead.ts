import { effect } from '@preact/signals-core';
import type { Game } from '../../games/catalogue';
import { leadOf, type Settings } from '../../play/settings';

/** Marks the figure that comes first in the header. */
export function followLead({ rules }: Game, settings: Settings): void {
  effect(() => {
    const lead = leadOf(rules, settings.get('lead'));
    for (const score of document.querySelectorAll<HTMLElement>('.led [data-score]'))
      score.classList.toggle('leading', score.dataset['score'] === lead);
  });
}
