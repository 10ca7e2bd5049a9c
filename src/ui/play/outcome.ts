import { computed } from '@preact/signals-core';
import { wouldRecycle } from '../../core/position';
import { t } from '../../i18n/t';
import { mentionAttempt, outcomeOf } from '../../play/record';
import { isPlayed } from '../../play/state';
import { loadHistory } from '../../storage/history';
import { attemptsAt } from '../board/open-play';
import { pointsOf } from '../board/points';
import { followStatus } from '../board/status';
import { bindActions, runAction } from '../kit/actions';
import { find } from '../kit/elements';
import { openSheet } from '../kit/sheets';
import type { Parts } from './parts';
import { followResult } from './result';
import { tellKindly } from './simple-mode';
import { saveMeasures } from '../../storage/measure-store';
import { follow } from '../kit/follow';

const openResult = (): void => void openSheet('result');

/** Whether the game on the table is known to go no further. */
export function isOver({ play, help }: Parts): boolean {
  const status = play.status.value;
  return status === 'stuck' || (status === 'playing' && help.deadEnd.value !== undefined);
}

function offerResultAgain({ play, notices, settings }: Parts, sheet: HTMLDialogElement): void {
  sheet.addEventListener('close', () => {
    if (!play.isWon.value || settings.get('simple')) return;
    const actions = { [t.board.result()]: openResult, [t.board.playAgain()]: play.playAgain };
    notices.show('outcome', { text: t.play.won({ moves: play.moves.value }), actions });
  });
}

/** New game gives up the game on the table, and a move in another displaces it. Either way it is offered back. */
function followReplaced({ play, notices, settings }: Parts, playedOut: ReadonlySet<string>): void {
  const offer = (topic: string, text: string, goBack: () => unknown): void => {
    // Simple mode has no history to find the game in, so there the offer waits.
    const how = settings.get('simple')
      ? { text: t.simple.putAside(), isAboutCards: true }
      : { text, seconds: 15 };
    notices.show(topic, { ...how, actions: { [t.play.goBackToIt()]: goBack } });
  };
  play.change.subscribe((change) => {
    if (isPlayed(change)) notices.clear('replaced');
  });
  play.displaced.subscribe((record) => {
    notices.clear('displaced');
    if (record)
      offer('displaced', t.play.isWaiting({ attempt: mentionAttempt(record) }), play.resumeDisplaced);
  });
  play.replaced.subscribe((record) => {
    if (record && !playedOut.has(record.id))
      offer('replaced', t.play.wasGivenUp({ attempt: mentionAttempt(record) }), play.resumeReplaced);
  });
}

/** Simple mode's offer outlasts a reload, for as long as the new deal has had no move. */
async function offerLastLoss(parts: Parts): Promise<void> {
  const { play, database, notices, settings } = parts;
  const isUntouched = (): boolean =>
    play.mode.value === 'free' && !play.hasBegun.value && !play.replaced.value;
  if (!settings.get('simple') || !isUntouched()) return;
  const last = (await loadHistory(database))?.find(({ game }) => game === play.game.id);
  if (last?.outcome !== 'lost' || last.origin.kind !== 'free' || !isUntouched()) return;
  const goBack = async (): Promise<void> => {
    const attempt = await attemptsAt(parts, play.game).byId(last.id);
    if (!attempt) return;
    play.resume(attempt);
    play.takeUp();
  };
  notices.show('replaced', {
    text: t.simple.putAside(),
    actions: { [t.play.goBackToIt()]: goBack },
    isAboutCards: true,
  });
}

/** Calls `tell` when a dead end comes or goes, and again at each new pass through the stock, in case it was closed. */
function followDeadEnd(parts: Parts, tell: () => void): void {
  const { play, help, notices, settings } = parts;
  const isOn = (): boolean => play.status.value === 'playing' || play.status.value === 'stuck';
  // A hint that says as much has the notice's place until the next move.
  const news = computed(() => help.deadEnd.value && (help.hints.reply.value ? 'hinted' : 'due'));
  news.subscribe((state) => {
    if (isOn() && state !== 'hinted') tell();
  });
  // A coach with nothing to suggest offers no way on, so this notice is Hint's answer, however late the proof comes.
  const answered = computed(() => {
    const reply = help.hints.reply.value;
    return reply?.kind === 'nothing-useful' && !settings.get('simple') && isOver(parts) ? reply : undefined;
  });
  answered.subscribe((reply) => {
    if (!reply) return;
    notices.clear('hint');
    tell();
  });
  play.change.subscribe((change) => {
    const isNewPass = change.kind === 'moved' && change.move.kind === 'stock' && wouldRecycle(change.before);
    if (isNewPass && isOn()) tell();
  });
}

/** Tells the player when a game is stuck, given up or won, and offers the ways on. */
export function followOutcome(parts: Parts): void {
  const { play, help, notices, settings } = parts;
  const sheet = find('#result', HTMLDialogElement);
  const review = { [t.board.review()]: runAction.bind(null, 'review') };
  const newGame = { [t.board.newGame()]: play.newGame };
  /** Where points lead, a game that can go no further has simply ended, and is not offered back. */
  const playedOut = new Set<string>();
  const { leadsWithPoints } = play.game.rules;
  const show = (status: string): void => {
    sheet.close();
    notices.clear('outcome');
    const hasEnded = isOver(parts);
    if (hasEnded && leadsWithPoints) playedOut.add(play.record.value.id);
    else playedOut.delete(play.record.value.id);
    if (settings.get('simple')) {
      if (hasEnded) tellKindly(parts, 'outcome', t.simple.lost());
    } else if (hasEnded) {
      const wayBack = play.canUndo.value &&
        !play.permission('way-back').refusal && { [t.help.goBack()]: help.hints.goBack };
      const restart = !leadsWithPoints && { [t.board.restart()]: play.restart };
      const back = play.canUndo.value && { [t.board.undo()]: play.undo, ...restart, ...review };
      notices.clear('dead deal');
      notices.show('outcome', {
        text: leadsWithPoints ? t.play.playedOut(pointsOf(play)) : t.board.stuck(),
        actions: { ...(leadsWithPoints && newGame), ...back, ...newGame, ...wayBack },
        // After an Undo the game may still be stuck.
        outlastsActions: true,
        isAboutCards: true,
      });
    } else if (status === 'given-up') {
      const record = play.record.value;
      const text =
        outcomeOf(record) === 'unfinished'
          ? t.play.didNotFinish()
          : t.play.gaveUp({ attempt: mentionAttempt(record) });
      notices.show('outcome', { text, actions: { [t.play.takeUp()]: play.takeUp, ...review, ...newGame } });
    }
  };
  bindActions({ 'play-again': play.playAgain });
  followStatus(play, show, openResult);
  followDeadEnd(parts, () => {
    show(play.status.value);
  });
  followResult(parts, sheet);
  offerResultAgain(parts, sheet);
  followReplaced(parts, playedOut);
  void offerLastLoss(parts);
}

/** The solver keeps its own grades with its facts on a deal. The coach's are kept here, for the statistics. */
export function keepLevel({ play, help, database }: Parts): void {
  follow(
    () => ({ deal: play.deal.value, level: play.hasBegun.value ? help.unstoredGrade.value : undefined }),
    ({ deal, level }) => {
      if (level !== undefined) void saveMeasures(database, { game: play.game.id, deal, level, accuracy: {} });
    },
  );
}
