import { batch, computed, effect, signal } from '@preact/signals-core';
import { hasAccuracy } from '../../review/accuracy';
import { GAMES, gameWithId, type Game } from '../../games/catalogue';
import type { Try } from '../../play/puzzle';
import type { Summary } from '../../play/summary';
import { ratingsOf } from '../../puzzles/rating';
import { careerOf } from '../../stats/career';
import { figuresOf } from '../../stats/figures';
import { isAtLevel, rowsByGame, rowsByLevel } from '../../stats/levels';
import { hasFairPar } from '../../stats/par';
import { inLastDays } from '../../stats/series';
import { loadHistory } from '../../storage/history';
import { PuzzleStore } from '../../storage/puzzle-store';
import { drawIllustrations } from '../../table/draw/illustration';
import { find } from '../kit/elements';
import { follow } from '../kit/follow';
import { gameAddress } from '../shell/addresses';
import { look } from '../shell/look';
import { GameList } from '../features/game-list';
import { openSitePage, type SitePage } from '../features/site-page';
import { today } from '../shell/today';
import { followAchievements } from './achievement-list';
import { showActivity } from './activity';
import { showAccuracy, showMoves, showParCharts, showRating } from './charts';
import { offerDataPanel } from './data-panel';
import { offerDeleting } from './deleting';
import { showFigures } from './figure-list';
import { followFilters } from './filters';
import { followHistory } from './history-list';
import { showLevels } from './level-table';
import { fetchPlaces, judgeLosses } from './loose-ends';
import { measureGames } from './measuring';
import { redrawCharts } from './plot';
import { followPoints } from './points-panel';

const games = signal<readonly Summary[] | undefined>(undefined);
const tries = signal<readonly Try[]>([]);
const page: SitePage = openSitePage(async ({ database }) => {
  const before = games.value;
  const [history, tried] = await Promise.all([loadHistory(database), new PuzzleStore(database).tries()]);
  const all = history ?? before ?? [];
  if (all.length > 0) gameList.shortenTo(GAMES.filter(({ id }) => all.some((one) => one.game === id)));
  batch(() => {
    tries.value = tried;
    games.value = all;
  });
  // The browser looked for the anchor before the page had filled in.
  if (!before) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if (!before) void fetchPlaces(page, all);
  // An import brings more games.
  if (all.length !== before?.length) void judgeLosses(page, all);
});
const { choices, chooseRow } = followFilters(page.notices);
const gameList = new GameList();
const game = computed(() => gameWithId(choices.value.game));
const career = computed(() =>
  careerOf({ games: games.value ?? [], tries: tries.value, shown: page.settings.get('shown') }),
);

const inPeriod = (some: readonly Summary[]): readonly Summary[] =>
  choices.value.days === 'all' ? some : inLastDays(some, Number(choices.value.days), today.value);

const counted = computed(() => {
  const { help } = choices.value;
  return (games.value ?? []).filter(({ assisted }) => !(assisted && help === 'none'));
});
const ofGame = computed(() => {
  const [chosen, { level }] = [game.value, choices.value];
  const some = chosen ? counted.value.filter((one) => one.game === chosen.id) : counted.value;
  if (level === 'all') return some;
  return some.filter((one) => {
    const played = chosen ?? gameWithId(one.game);
    return played && isAtLevel(played, level, one);
  });
});
/** A player's own layouts are listed with a game, and are in the sum of all games, but would spoil one game's figures. */
const shown = computed(() => {
  const [chosen, { level }] = [game.value, choices.value];
  return inPeriod(chosen ? ofGame.value.filter((one) => isAtLevel(chosen, level, one)) : ofGame.value);
});
const listed = computed(() => {
  const { list, outcome } = choices.value;
  const among = list === 'all' ? inPeriod(counted.value) : inPeriod(ofGame.value);
  return among.filter((one) => outcome === 'all' || one.outcome === outcome);
});

/** Moves and times of different games are not to be compared, so these show only while one is chosen. */
function showOneGame(chosen: Game | undefined, some: readonly Summary[]): void {
  const hasPar = chosen !== undefined && hasFairPar(chosen.id);
  const parts = {
    '#wins': chosen,
    '[data-with-par]': hasPar,
    '[data-without-par]': chosen && !hasPar,
    '[data-figure="best-points"]': chosen?.rules.points && !chosen.rules.leadsWithPoints,
    '#accuracy': chosen && hasAccuracy(chosen),
  };
  for (const [selector, isShown] of Object.entries(parts))
    for (const part of document.querySelectorAll<HTMLElement>(selector)) part.hidden = !isShown;
  showParCharts(hasPar ? some : []);
  showMoves(chosen && !hasPar ? some : []);
  showAccuracy(chosen ? some : [], chosen?.adviser ?? '');
}

effect(() => {
  if (!games.value) return;
  const [latest] = games.value;
  find('#empty', HTMLElement).hidden = latest !== undefined;
  find('#statistics', HTMLElement).classList.toggle('no-games', latest === undefined);
  if (!latest) return;
  showFigures(figuresOf(shown.value), hasFairPar(choices.value.game));
  showOneGame(game.value, shown.value);
  showActivity(ofGame.value, today.value);
  const last = game.value ?? gameWithId(latest.game);
  if (last) find('#back-to-table', HTMLAnchorElement).href = gameAddress(last);
});
const rows = computed(() =>
  game.value ? rowsByLevel(game.value, inPeriod(counted.value)) : rowsByGame(shown.value),
);
follow(
  () => [rows.value, choices.value],
  () => {
    showLevels(rows.value, choices.value, chooseRow);
  },
);
effect(() => {
  if (!games.value) return;
  find('#puzzle-rating', HTMLElement).hidden = tries.value.length === 0;
  showRating(ratingsOf(tries.value));
});
followPoints({ game, shown, games }, page.settings);
followAchievements(career);
measureGames(page, games, game, career);
look.subscribe(redrawCharts);
followHistory(listed, choices, offerDeleting(page));
offerDataPanel(page);
drawIllustrations();
