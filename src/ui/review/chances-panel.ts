import { effect } from '@preact/signals-core';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { moveWords } from '../../i18n/moves';
import { reasonWords } from '../../i18n/reasons';
import { t } from '../../i18n/t';
import {
  accuracyOf,
  costliestOf,
  costOf,
  decisionsIn,
  isCostly,
  luckIn,
  percentOf,
  type Swing,
} from '../../review/chances';
import type { Commentary } from '../../review/commentary';
import { runAction } from '../kit/actions';
import { cloneTemplate, fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { chanceWordsOf, showsFigures } from './chance-words';
import { chartIn, HEIGHT, leadTo } from './chart';
import { moveItem, onMoveChosen, withCards } from './move-list';
import type { Parts } from './parts';

const own = t.coachReview;

const heightOf = (chance: number): string => (HEIGHT * (1 - chance)).toFixed(1);

/** A move with the chance before and after it, and some words beneath. */
function swingItem({ link, cursor }: Parts, swing: Swing, words: string, canTry: boolean): HTMLElement[] {
  const { line } = link;
  const move = line.moves[swing.move];
  if (!move) return [];
  const [item, more] = [moveItem(line.positions[swing.move] ?? [], move, swing.move), cloneTemplate('swing')];
  fill(item, { cost: chanceWordsOf(link).swing(swing) });
  find('p', HTMLElement, more).append(...withCards(words));
  const button = find('button', HTMLElement, more);
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    cursor.goTo(swing.move);
    runAction('try');
  });
  if (!canTry) button.remove();
  item.append(more);
  return [item];
}

function list(section: string, items: readonly HTMLElement[]): void {
  find(section, HTMLElement).hidden = items.length === 0;
  find(`${section} ol`, HTMLElement).replaceChildren(...items);
}

function followSwings(parts: Parts, commentary: Commentary): void {
  const { game, line, hinted } = parts.link;
  const decisionItem = (swing: Swing): HTMLElement[] => {
    const { plan: [move] = [], reason } = commentary.remarks[swing.move] ?? {};
    if (!move || !reason) return [];
    const instead = own.instead({ move: moveWords(line.positions[swing.move] ?? [], move) });
    const cost = costOf(game.rules, line, commentary.remarks, swing.move);
    const words = sentences(cost && worded(t.reasons.against, cost), instead, reasonWords(reason));
    return swingItem(parts, swing, words, true);
  };
  follow(
    () => costliestOf(decisionsIn(commentary.remarks, hinted)),
    (swings) => {
      list('#decisions', swings.flatMap(decisionItem));
    },
  );
  follow(
    () => luckIn(commentary.remarks),
    (luck) => {
      const items = (['luckiest', 'unluckiest'] as const).flatMap((kind) =>
        luck[kind] ? swingItem(parts, luck[kind], own.turn[kind](), false) : [],
      );
      list('#luck', items);
    },
  );
}

function followCurve(parts: Parts, commentary: Commentary, panel: HTMLElement): void {
  const { line, hinted } = parts.link;
  const { draw, describe } = chartIn(panel, parts, 0);
  draw('middle', `M0 ${HEIGHT / 2}H${line.moves.length}`);
  effect(() => {
    const { remarks } = commentary;
    const curve = remarks.map(({ at, chance }) => `${at} ${heightOf(chance)}`).join('L');
    draw('curve', curve && `M${curve}`);
    draw('area', curve && `M0 ${HEIGHT}L${curve}V${HEIGHT}`);
    draw(
      'slips',
      decisionsIn(remarks, hinted)
        .filter(isCostly)
        .map(({ move, before, after }) => `M${move} ${heightOf(before)}L${move + 1} ${heightOf(after)}`)
        .join(''),
    );
    describe(
      own.chart({ first: percentOf(remarks[0]?.chance ?? 0), last: percentOf(remarks.at(-1)?.chance ?? 0) }),
    );
  });
}

/** The decisions that cost most in a game that hides cards, the luck, and the coach's chance if the game shows it. */
export function followChances(parts: Parts, commentary: Commentary): void {
  const { line, hinted } = parts.link;
  const { length } = line.moves;
  const panel = find('#chances', HTMLElement);
  const opener = find('[data-action="costs"]', HTMLElement);
  const show = leadTo(panel, parts);
  panel.hidden = opener.hidden = length === 0;
  opener.textContent = chanceWordsOf(parts.link).toChances();
  if (showsFigures(parts.link)) followCurve(parts, commentary, panel);
  else for (const part of panel.querySelectorAll('[data-in-figures]')) part.remove();
  for (const moves of panel.querySelectorAll('ol')) onMoveChosen(moves, show);
  effect(() => {
    const { remarks, progress } = commentary;
    const decisions = decisionsIn(remarks, hinted);
    const costly = decisions.filter(isCostly);
    const isWhole = progress === 1;
    const meaning = sentences(
      decisions.length > 0 &&
        own.sound({ sound: decisions.length - costly.length, judged: decisions.length }),
      hinted.length > 0 && t.review.hintedLeftOut({ count: hinted.length }),
    );
    fill(panel, {
      accuracy: !isWhole
        ? '…'
        : decisions.length > 0
          ? t.kit.percent({ percent: accuracyOf(decisions) })
          : '–',
      costly: !isWhole ? '…' : decisions.length === 0 && remarks[0]?.isUnrated ? '–' : costly.length,
      'accuracy-meaning': isWhole ? meaning : '',
      'last-move': length,
    });
  });
  followSwings(parts, commentary);
}
