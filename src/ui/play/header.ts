import { effect } from '@preact/signals-core';
import { variantOf } from '../../i18n/games';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { mentionAttempt } from '../../play/record';
import { parMeaning } from '../features/adviser';
import { briefName } from '../features/game-choices';
import { fill } from '../kit/elements';
import type { Parts } from './parts';

/** The game's name and what the solver knows of its deal, in the header and wherever the sheets repeat them. */
export function followHeader({ play, help }: Parts): void {
  const { game } = play;
  effect(() => {
    const grade = game.grades[help.grade.value ?? -1];
    const rest = [grade && t.games.grade[grade](), t.games.attemptTitle(mentionAttempt(play.record.value))];
    const par = help.par.value;
    // The word is about the deal. After a move it would be read as being about the position, which may be lost.
    const holdsHere = par.verdict === 'unwinnable' || play.moves.value === 0;
    const hasVerdict = holdsHere && (par.verdict !== 'unknown' || par.settled);
    fill(document, {
      'short-name': labels(variantOf(t, game.options), ...rest),
      'full-name': labels(briefName(t, game), ...rest),
      verdict: hasVerdict ? t.par.verdict[par.verdict]() : '',
      'par-meaning': parMeaning(par),
      par: par.moves ?? (par.settled ? '–' : '…'),
      ...(play.permission('par').refusal && { par: '–', 'par-meaning': t.help.refusal.racing() }),
    });
  });
}
