import { computed, effect, signal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import type { Summary } from '../../play/summary';
import { figuresOf } from '../../stats/figures';
import { inLastDays } from '../../stats/series';
import { loadHistory } from '../../storage/history';
import { drawIllustrations } from '../board/illustrations';
import { choicesInAddress } from '../kit/choices';
import { find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { look } from '../shell/look';
import { openSitePage, type SitePage } from '../shell/site-page';
import { today } from '../shell/today';
import { showActivity } from './activity';
import { redrawCharts, showCharts } from './charts';
import { offerDataPanel } from './data-panel';
import { showFigures } from './figure-list';
import { followHistory } from './history-list';
import { fetchPlaces, judgeLosses } from './loose-ends';

const games = signal<readonly Summary[] | undefined>(undefined);
const page: SitePage = openSitePage(async ({ database }) => {
  const before = games.value;
  games.value = (await loadHistory(database)) ?? before ?? [];
  // The browser looked for the anchor while its section was still hidden.
  if (!before) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if (!before) void fetchPlaces(page, games.value);
  // An import brings more games.
  if (games.value.length !== before?.length) void judgeLosses(page, games.value);
});
const choices = choicesInAddress(['game', 'days', 'help', 'outcome'], page.notices);

const ofGame = computed(() => {
  const { game: chosen, help } = choices.value;
  return (games.value ?? []).filter(
    ({ game, assisted }) => (chosen === 'all' || game === chosen) && !(assisted && help === 'none'),
  );
});
const inPeriod = computed(() => {
  const { days } = choices.value;
  return days === 'all' ? ofGame.value : inLastDays(ofGame.value, Number(days), today.value);
});
const listed = computed(() => {
  const { outcome } = choices.value;
  return inPeriod.value.filter((game) => outcome === 'all' || game.outcome === outcome);
});

effect(() => {
  if (!games.value) return;
  const [latest] = games.value;
  find('#empty', HTMLElement).hidden = latest !== undefined;
  find('#statistics', HTMLElement).hidden = latest === undefined;
  if (!latest) return;
  showFigures(figuresOf(inPeriod.value));
  showCharts(inPeriod.value);
  showActivity(ofGame.value, today.value);
  const last = gameWithId(choices.value.game) ?? gameWithId(latest.game);
  if (last) find('#back-to-table', HTMLAnchorElement).href = gameAddress(last);
});
look.subscribe(redrawCharts);
followHistory(listed, choices);
offerDataPanel(page);
drawIllustrations();
