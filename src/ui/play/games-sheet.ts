import { effect, signal } from '@preact/signals-core';
import type { Family, Game } from '../../games/catalogue';
import { KIN, LISTED, MAIN, recentFamilies } from '../../games/listing';
import { searchNames } from '../../games/name-search';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { fill, find } from '../kit/elements';
import { noteUncovered } from '../kit/second-press';
import { openSheet } from '../kit/sheets';
import { GameEntry, type Choosing } from './game-entry';
import { dealChosenLevel } from './levels';
import { followOwnGames } from './own-games';
import type { Parts } from './parts';

/** The families that a search finds. One that it finds only by another of its games, such as Vegas, turns to that. */
function search(entries: readonly GameEntry[], field: HTMLInputElement): Family[] {
  const all = entries.flatMap((entry) =>
    entry.family.games.map((game) => ({ game, names: entry.namesOf(game) })),
  );
  const found = searchNames(all, field.value, field.dataset['common'] ?? '').map(({ game }) => game);
  for (const { family, game } of entries)
    if (!found.includes(game.value)) game.value = found.find((one) => one.family === family) ?? game.value;
  return [...new Set(found.map(({ family }) => family))];
}

/** Each family has one entry, which moves to the first list that wants it. */
function arrange(sheet: HTMLElement, entries: readonly GameEntry[], recent: Family[], found: Family[]): void {
  const others = (families: Family[]): Family[] => families.filter((family) => !recent.includes(family));
  const lists: [string, Family[]][] = [
    ['recent', recent],
    ['main', others(MAIN)],
    ...KIN.map(({ head, families }): [string, Family[]] => [head.id, others(families)]),
    ['found', found],
  ];
  for (const [name, families] of lists) {
    const list = find(`[data-list="${name}"]`, HTMLElement, sheet);
    list.hidden = families.length === 0 || (found.length > 0 && name !== 'found');
    fill(list, { members: labels(...families.map(({ id }) => t.games.family[id]())) });
    find('ul', HTMLElement, list).append(
      ...families.flatMap((family) => entries.find((entry) => entry.family === family)?.element ?? []),
    );
  }
}

/** A level that was chosen for the game on the table takes effect as the sheet closes. */
function followOwnLevel(parts: Parts, sheet: HTMLElement, { regraded }: Choosing): void {
  sheet.addEventListener('close', () => {
    if (regraded.value.includes(parts.play.game)) dealChosenLevel(parts);
    regraded.value = [];
  });
}

/** The chooser, and the way to open it. */
export function gamesSheet(parts: Parts): () => unknown {
  const { play, settings } = parts;
  const { played, waiting, ready } = followOwnGames(parts);
  const sheet = find('#games', HTMLDialogElement);
  const field = find('input', HTMLInputElement, sheet);
  const choosing = { settings, waiting, regraded: signal<readonly Game[]>([]), wasOpened: signal(false) };
  const entries = LISTED.map((family) => new GameEntry(family, choosing));
  const groups = [...sheet.querySelectorAll('details')];
  let recent: Family[] = [];
  const show = (): void => {
    for (const entry of entries) entry.reset();
    const [found, text] = [search(entries, field), field.value.trim()];
    arrange(sheet, entries, recent, found);
    fill(sheet, { 'no-match': text && found.length === 0 ? t.chooser.noMatch({ text }) : '' });
  };
  field.addEventListener('input', show);
  field.addEventListener('keydown', ({ key, isComposing }) => {
    if (key !== 'Enter' || isComposing) return;
    // On a phone this also puts the keyboard away.
    (sheet.querySelector<HTMLElement>('[data-list="found"] a') ?? field).focus();
  });
  for (const group of groups)
    group.addEventListener('toggle', () => {
      if (group.open) group.scrollIntoView({ block: 'nearest' });
      noteUncovered();
    });
  effect(() => {
    const winnable = settings.get('anyDeal') ? '' : t.chooser.allWinnable();
    fill(sheet, { winnable, promise: winnable || t.chooser.eachWaits() });
  });
  followOwnLevel(parts, sheet, choosing);
  // Back may bring this page up as it was left, and should find the table there.
  addEventListener('pagehide', () => {
    choosing.regraded.value = [];
    sheet.close();
  });
  find(`[data-choice="${play.game.family.id}"]`, HTMLElement, sheet).setAttribute('aria-current', 'true');
  return async () => {
    await ready;
    recent = recentFamilies(played.value, play.game.family);
    field.value = '';
    for (const group of groups) group.open = false;
    show();
    choosing.wasOpened.value = true;
    openSheet('games');
  };
}
