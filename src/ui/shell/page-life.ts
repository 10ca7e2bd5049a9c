import { computed, signal } from '@preact/signals-core';
import { isSheetOpen } from '../kit/sheets';

/** Whether the page is out of view. A page that is left may never be seen again. */
export const isHidden = signal(document.hidden);

const noteVisibility = (): void => {
  isHidden.value = document.hidden;
};
document.addEventListener('visibilitychange', noteVisibility);
addEventListener('pageshow', noteVisibility);
addEventListener('pagehide', () => (isHidden.value = true));

export function whenSeenAgain(callback: () => void, until: { signal?: AbortSignal } = {}): void {
  const report = (): void => {
    if (!document.hidden) callback();
  };
  document.addEventListener('visibilitychange', report, until);
}

/** Whether the player cannot see the table, because the page is hidden or a sheet covers it. */
export const isAway = computed(() => isHidden.value || isSheetOpen.value);
