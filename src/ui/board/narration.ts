import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import { mentionAttempt } from '../../play/record';
import type { Change } from '../../play/state';
import { describeChanges, describeMove, describePosition } from '../../table/overlay/describe';
import { describeClearing, describeFreed } from '../../table/overlay/describe-clearing';
import { chainOf, landmarkIn } from './progress';

/** What a screen reader hears of a table that has just been laid. */
export const describeTable = ({ game, position }: MidEnd): string =>
  game.rules.clears ? describeFreed([], position.value) : describePosition(position.value);

/** What was done to the cards. */
export function describeChange(play: MidEnd, change: Change): string {
  const { game, position } = play;
  const { clears } = game.rules;
  if (change.kind === 'moved' && clears) {
    const count = chainOf(play);
    const headings = [landmarkIn(play, change)?.text, count > 1 && t.table.chain({ count })];
    return sentences(
      describeClearing(change.before, change.move, position.value),
      ...headings.map((heading) => heading && t.kit.headingSaid({ heading })),
    );
  }
  if (change.kind === 'moved') return describeMove(change.before, change.move, change.landed, position.value);
  const stepped: Partial<Record<Change['kind'], () => string>> = t.board.stepped;
  return 'before' in change
    ? sentences(
        stepped[change.kind]?.(),
        (clears ? describeFreed : describeChanges)(change.before, position.value),
      )
    : '';
}

/** What a screen reader hears of a change. Another tab's moves pass in silence. */
export function narrate(play: MidEnd, change: Change): string {
  const { game, record, moves, isWon } = play;
  if (change.kind === 'caught-up') return '';
  if (change.kind !== 'opened')
    return sentences(describeChange(play, change), isWon.value && t.board.youWon({ moves: moves.value }));
  const opened = t.board.opened({ game: t.games.name[game.id](), attempt: mentionAttempt(record.value) });
  return sentences(opened, describeTable(play));
}
