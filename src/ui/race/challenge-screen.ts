import { plural } from '../../core/words';
import type { Session } from '../../play/session';
import { believe, isSamePlayer, mergeWins, type Challenge, type Win } from '../../race/challenge';
import { namesApart } from '../../race/name';
import { percentDone, rank } from '../../race/standings';
import { ownWin, withOwnWin } from '../board/challenge-sheet';
import { buttonsFor, fill, find, onActions } from '../kit/elements';
import { reviewAddress, reviewOf } from '../shell/review-address';
import { openSheet } from '../kit/sheets';
import { celebrationMs } from '../play/outcome';
import { ContestTable } from './contest-table';
import type { RacePage } from './page';
import { leadersOf, showStandings, type Row } from './standings-list';

function rowsOf(wins: readonly Win[], isOwn: (win: Win) => boolean): Row[] {
  const apart = namesApart();
  return wins.map((win) => ({
    id: win.tag,
    name: isOwn(win) ? 'You' : apart(win.name),
    state: 'finished',
    moves: win.moves,
    percent: 100,
    line: win.line,
    isOwn: isOwn(win),
    remark: win.assisted ? 'Assisted' : undefined,
  }));
}

function attemptRow({ rules, record, position, line }: Session, name: string): Row {
  const percent = percentDone(rules, record.deal, position);
  return { id: '', name, state: 'playing', moves: line.moves.length, percent, isOwn: true };
}

/** Plays a link's deal, beside the results in the link and in any earlier one for the same deal. */
export async function playChallenge(page: RacePage, { game, deal, wins: linked }: Challenge): Promise<void> {
  const { settings, challenges, challengeSheet } = page;
  const stored = believe(game, deal, await challenges.get(game.id, deal));
  let wins = mergeWins([...stored, ...linked], settings.values.playerTag);
  const keep = (): Promise<void> => challenges.put({ game: game.id, deal, claims: wins });
  await keep();
  const live = await page.shelfFor(game).ofDeal(deal, { kind: 'challenge' });
  const table = new ContestTable(page, 'challenge');
  table.prepare(game);
  const controller = table.deal(game, live, true);
  controller.takeUp();
  let own: Win | undefined;
  let wasWon: boolean | undefined;
  let resultTimer: ReturnType<typeof setTimeout> | undefined;
  const isOwn = (win: Win): boolean => {
    const { playerTag, playerName } = settings.values;
    return own ? isSamePlayer(win, own) : win.tag === playerTag && win.name === (playerName || win.name);
  };
  const show = (): void => {
    const { session } = controller.live;
    if (session.isWon !== wasWon) {
      own = session.isWon ? ownWin(game, session, settings) : undefined;
      if (own) wins = withOwnWin(wins, own);
      if (own) void keep();
      clearTimeout(resultTimer);
      if (session.isWon)
        resultTimer = setTimeout(() => openSheet('verdict'), wasWon === false ? celebrationMs() : 0);
      wasWon = session.isWon;
    }
    const attempt = session.isWon ? [] : [attemptRow(session, wins.some(isOwn) ? 'This try' : 'You')];
    const rows = rank([...rowsOf(wins, isOwn), ...attempt]);
    const leaders = leadersOf(rows);
    showStandings(rows, { isLive: false, toReview: wins.some(isOwn) ? { game, deal } : undefined });
    fill(document, {
      'to-beat': wins[0]?.moves ?? '–',
      'own-result': `You took ${plural(session.line.moves.length, 'move')}.`,
      leaders: leaders
        ? `${leaders.names} ${leaders.isPlural ? 'lead' : 'leads'} with ${leaders.moves}.`
        : '',
    });
    for (const button of buttonsFor('verdict')) button.hidden = !session.isWon;
    find('.toolbar [data-action="pass-on"]', HTMLElement).hidden = session.isWon || !wins.some(isOwn);
  };
  controller.follow(show);
  find('#challenge', HTMLElement).addEventListener('close', () => {
    // The player may have given a name there.
    if (!own) return;
    own = ownWin(game, controller.live.session, settings);
    if (own) wins = withOwnWin(wins, own);
    show();
  });
  onActions({
    verdict: openSheet.bind(null, 'verdict'),
    review: () => {
      location.assign(reviewAddress(reviewOf(game, controller.live.session.record)));
    },
    'play-again': controller.playAgain,
    'pass-on': () => void challengeSheet.open({ game, deal, wins }, own ?? wins.find(isOwn)),
  });
  const leaders = leadersOf(rank(rowsOf(wins, isOwn)));
  if (leaders && live.session.record.cursor === 0)
    page.messages.say(`${leaders.names} won this deal in ${leaders.moves}. Can you do it in fewer?`);
}
