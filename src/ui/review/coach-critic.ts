import { effect } from '@preact/signals-core';
import { formatLine } from '../../core/notation';
import { isSameMove } from '../../core/rules';
import { sentences } from '../../i18n/joining';
import { moveWords } from '../../i18n/moves';
import { reasonWords } from '../../i18n/reasons';
import { t } from '../../i18n/t';
import { decisionAt, decisionsIn, isCostly, lossToLuck } from '../../review/chances';
import { Commentary } from '../../review/commentary';
import { namePoints } from '../board/points';
import { openAdviser } from '../features/adviser';
import { fill, find } from '../kit/elements';
import { chanceWordsOf } from './chance-words';
import { followChances } from './chances-panel';
import type { Caption, Critic, CriticsLine, Parts } from './parts';

const own = t.coachReview;

function captionOf({ link, cursor }: Parts, { remarks }: Commentary): Caption {
  const words = chanceWordsOf(link);
  const { made, position, nextMove: played } = cursor;
  const [remark, decision] = [remarks[made], decisionAt(remarks, made)];
  const [advised] = remark?.plan ?? [];
  const move = played && { turn: made + 1, move: moveWords(position, played) };
  const isSlip = decision && isCostly(decision) && !link.hinted.includes(made);
  const playedWords = !move
    ? t.review.caption.stops({ moves: made })
    : isSlip
      ? words.costly(move, decision)
      : t.review.caption.move(move);
  if (!remark) return { played, playedWords, advisedWords: t.review.position.analysing() };
  if (!advised) return { played, playedWords, advisedWords: t.reasons.of.nothing() };
  if (played && isSameMove(played, advised))
    return { played, playedWords, advisedWords: words.agrees(remark.chance) };
  return {
    played,
    playedWords,
    advised,
    advisedWords: words.prefers(moveWords(position, advised), remark.chance),
  };
}

function storyOf({ link }: Parts, { remarks, progress }: Commentary): string {
  const { game, line, hinted } = link;
  const words = chanceWordsOf(link);
  const { length: moves } = line.moves;
  const isWon = game.rules.isWon(line.positions.at(-1) ?? []);
  const last = remarks[moves];
  const decisions = decisionsIn(remarks, hinted);
  const count = decisions.filter(isCostly).length;
  const turn = progress === 1 ? lossToLuck(remarks, decisions) : undefined;
  const ending = last && (last.plan.length > 0 ? words.standing(last.chance) : own.ended());
  return sentences(
    game.rules.leadsWithPoints &&
      t.kit.headingSaid({ heading: t.board.scored(namePoints(game, game.rules.points?.(line))) }),
    isWon ? t.review.story.won({ moves }) : ending,
    turn && words.badLuck(turn),
    progress === 1 &&
      moves > 0 &&
      (count > 0 || !remarks[0]?.isUnrated) &&
      !(turn && count === 0) &&
      own.found({ count }),
  );
}

/** The review of a game that hides cards. The solver has no part in it, since it would judge by what was hidden. */
export function coachCritic(parts: Parts): Critic {
  const { link } = parts;
  const { game, deal, moves, line, hinted } = link;
  find('#costs', HTMLElement).remove();
  const commentary = new Commentary(link);
  fill(document, { 'line-title': own.plan(), legend: own.legend() });
  followChances(parts, commentary);
  return {
    progress: () => commentary.progress,
    story: () => storyOf(parts, commentary),
    caveat: chanceWordsOf(link).caveat,
    givesAway: () => true,
    caption: () => captionOf(parts, commentary),
    branchName: own.branch,
    lineFrom: (at): CriticsLine => {
      const { plan = [], reason } = commentary.remarks[at] ?? {};
      const tokens = formatLine(game.rules, line.positions[at] ?? [], plan);
      return { tokens, whyNone: reason ? reasonWords(reason) : t.review.position.analysing() };
    },
    followMarks: (items): void => {
      effect(() => {
        for (const swing of decisionsIn(commentary.remarks, hinted).filter(isCostly)) {
          const item = items[swing.move];
          item?.classList.add('losing');
          if (item) fill(item, { cost: chanceWordsOf(link).mark(swing) });
        }
      });
    },
    run: async (): Promise<boolean> => {
      const { askCoach, close } = openAdviser(game);
      const hasLasted = await commentary.run(async (onProgress) =>
        askCoach?.({ purpose: 'review', question: { kind: 'review', deal, moves }, onProgress }),
      );
      close();
      return hasLasted;
    },
  };
}
