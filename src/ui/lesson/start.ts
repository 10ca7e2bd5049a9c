import { effect, signal } from '@preact/signals-core';
import { isEmpty, placeAt, type Position } from '../../core/position';
import type { Carry } from '../../core/rules';
import { HOME_GAME as game } from '../../games/catalogue';
import { LESSON_STEPS, lessonTable } from '../../games/spidercells/lesson';
import { explain } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { Lesson } from '../../play/lesson';
import { Board } from '../board/board';
import { describeChange } from '../board/narration';
import { attemptsAt, openPlay } from '../board/open-play';
import { fill, find } from '../kit/elements';
import { Notices } from '../kit/notices';
import { openApp } from '../shell/app';
import { startPageServices } from '../shell/page-services';
import { keepNoticesClearOfCards } from '../board/notice-place';

// Nothing is lost if a lesson cannot be stored, so storage has no reason to complain here.
const app = openApp(new Notices(), () => undefined);
const lesson = new Lesson(
  game.rules,
  LESSON_STEPS.map(({ move }) => move),
);
const attempts = attemptsAt(app, game);
const play = openPlay(app, { game, attempts }, attempts.guided(lesson, lessonTable(game.rules)));
const nextMove = (): Carry | undefined => lesson.nextMove(play.line.value);

/** A device with a touch screen is taken to have no keyboard, until a key is pressed. */
const usesKeys = signal(navigator.maxTouchPoints === 0 && matchMedia('(hover: hover)').matches);
addEventListener('keydown', () => (usesKeys.value = true), true);
addEventListener('pointerdown', ({ pointerType }) => (usesKeys.value &&= pointerType === 'mouse'), true);

/** The keys that make a move. Onto a card the run is found by itself, but an empty pile takes what is held. */
function keysFor(position: Position, { from, to, count }: Carry): string {
  const [source, target] = [placeAt(position, from), placeAt(position, to)];
  const takesTwo = isEmpty(target) && count === 2;
  return t.lesson.keys({ from: source.name.toUpperCase(), to: target.name.toUpperCase(), takesTwo });
}

function stepWords(): Record<'step' | 'title' | 'lesson' | 'keys', string> {
  const [done, move] = [play.moves.value, nextMove()];
  const name = LESSON_STEPS[done]?.name ?? 'won';
  return {
    step: move ? t.lesson.progress({ step: done + 1, all: LESSON_STEPS.length }) : t.lesson.done(),
    title: t.lesson.heading[name](),
    lesson: t.lesson.text[name](),
    keys:
      move && usesKeys.value && !app.settings.get('noShortcuts') ? keysFor(play.position.value, move) : '',
  };
}

new Board(play, app, {
  narrate: (_, change): string => {
    const { title, lesson: text, keys } = stepWords();
    return sentences(describeChange(play, change), t.kit.headingSaid({ heading: title }), text, keys);
  },
  explain: (refusal): string => {
    const move = refusal.code === 'not-this-step' && nextMove();
    return sentences(explain(refusal), move && adviceWords(play.position.value, move));
  },
});

effect(() => {
  fill(document, stepWords());
});
play.line.subscribe(() => {
  const move = nextMove();
  if (move) {
    play.showHint({ move, isAlone: false });
    return;
  }
  find('#skip', HTMLElement).hidden = true;
  find('#play', HTMLElement).hidden = false;
  find('#play', HTMLElement).focus();
});
// The table that offered the lesson passed its own options on, such as a daily's date.
for (const way of ['#skip', '#play']) find(way, HTMLAnchorElement).search = location.search;
keepNoticesClearOfCards();
startPageServices(app.notices);
void app.settings.set('lessonOffered', true);
