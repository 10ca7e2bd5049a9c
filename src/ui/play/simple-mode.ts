import { t } from '../../i18n/t';
import { find } from '../kit/elements';
import { follow } from '../kit/follow';
import { confirmSheet } from '../kit/sheets';
import type { Parts } from './parts';

/** One kind sentence and one button, in place of all that could be said and done. */
export function tellKindly({ play, help, notices }: Parts, topic: 'outcome' | 'hint', text: string): void {
  const actions =
    play.canUndo.value && !play.permission('way-back').refusal
      ? { [t.simple.goBack()]: help.hints.goBack }
      : { [t.board.newGame()]: play.newGame };
  notices.clear('outcome');
  notices.show(topic, { text, actions, isAboutCards: true });
}

export async function askForNewGame({ play }: Parts): Promise<void> {
  if (await confirmSheet('leave-game')) play.newGame();
}

export async function askToLeaveSimpleMode({ settings }: Parts): Promise<void> {
  if (await confirmSheet('leave-simple')) await settings.set('simple', false);
}

/** The way into Simple mode. The styles and the queue of deals follow the setting by themselves. */
export function followSimpleMode({ play, help, settings, notices }: Parts): void {
  follow(
    () => settings.get('simple'),
    (isSimple, isFirst) => {
      if (!isSimple || isFirst) return;
      find('#settings', HTMLDialogElement).close();
      notices.clear('lesson', 'racing', 'replaced', 'displaced');
    },
  );
  // A harder deal that was laid out earlier, and never begun, makes way once.
  let isReplaced = false;
  follow(
    () => settings.get('simple') && (help.grade.value ?? 0) > 0,
    (isTooHard) => {
      if (!isTooHard || isReplaced || play.hasBegun.value || /deal=|daily=|board=/.test(location.href))
        return;
      isReplaced = true;
      if (play.change.value.kind === 'opened' && !play.record.value.assisted) play.newGame();
    },
  );
}
