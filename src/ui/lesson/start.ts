import { applyMove, landMove } from '../../core/moves';
import { parseMove } from '../../core/notation';
import { isEmpty, placeAt, placesOf, type Position } from '../../core/position';
import type { Carry, Move } from '../../core/rules';
import { adviceWords } from '../../core/words';
import { gamesOf, SPIDERCELLS, type Game } from '../../games/catalogue';
import { LESSON_STEPS, LESSON_TABLE } from '../../games/lesson';
import { Database } from '../../storage/database';
import { isOn } from '../../table/look';
import { isBarredKey } from '../../table/input/keyboard';
import { describeMove } from '../../table/overlay/describe';
import type { Table } from '../../table/table';
import { loadSettings } from '../shell/look';
import { cue } from '../board/cue';
import { fill, find } from '../kit/elements';
import { startPageServices } from '../shell/page-services';
import { Messages } from '../kit/notices';
import { tableOnPage } from '../board/felt';

const WON = {
  title: 'You won!',
  text: 'In a real deal, Breaks counts the cards that are out of order. Mend them in as few moves as you can.',
};

/** The keys that make a move. Onto a card the run is found by itself, but an empty pile takes what is held. */
function keysFor(position: Position, { from, to, count }: Carry): string {
  const [source, target] = [placeAt(position, from), placeAt(position, to)];
  const more = isEmpty(target) ? Array<string>(count - 1).fill('Up') : [];
  return `On a keyboard, press ${[source.name.toUpperCase(), ...more, target.name.toUpperCase()].join(', then ')}.`;
}

/** Leads through the lesson's moves on the real table. Any other move is turned down kindly. */
class Lesson {
  readonly #game: Game;
  readonly #messages: Messages;
  readonly #table: Table;
  #position = LESSON_TABLE;
  #done = 0;

  constructor(game: Game, messages: Messages) {
    const onMove = this.#try.bind(this);
    this.#game = game;
    this.#messages = messages;
    this.#table = tableOnPage(game, this.#position, messages, { onMove, onAmend: onMove });
    messages.onFocusLost = this.#table.focus.bind(this.#table);
    document.addEventListener('keydown', (event) => {
      if (isBarredKey(event)) return;
      if (!(event.altKey || event.ctrlKey || event.metaKey) && this.#wanted && this.#table.handleKey(event))
        event.preventDefault();
    });
  }

  get #wanted(): Carry | undefined {
    const inUse = placesOf(this.#position, 'cell').find((cell) => !isEmpty(cell));
    const token = LESSON_STEPS[this.#done]?.move.replace('a', inUse?.name ?? 'a');
    const move = token === undefined ? undefined : parseMove(this.#game.rules, this.#position, token);
    return move?.ok && move.value.kind === 'carry' ? move.value : undefined;
  }

  /** `said` is what a screen reader hears first. */
  show(said = ''): void {
    const wanted = this.#wanted;
    const { title, text } = LESSON_STEPS[this.#done] ?? WON;
    const keys = wanted && !isOn('no-shortcuts') ? keysFor(this.#position, wanted) : '';
    this.#table.show(this.#position, this.#done === 0 ? 'deal' : 'move');
    fill(document, {
      step: wanted ? `Step ${this.#done + 1} of ${LESSON_STEPS.length}` : 'Lesson done',
      title,
      lesson: text,
      keys,
    });
    Object.assign(find('[data-table]', HTMLElement).dataset, {
      game: this.#game.id,
      moves: this.#done,
      status: wanted ? 'playing' : 'won',
    });
    this.#messages.announce(`${said} ${title}. ${text} ${keys}`);
    if (wanted) {
      this.#table.showHint({ move: wanted, isGuess: false });
      return;
    }
    this.#table.celebrate();
    find('#skip', HTMLElement).hidden = true;
    find('#play', HTMLElement).hidden = false;
    find('#play', HTMLElement).focus();
  }

  #try(move: Move): void {
    const { rules } = this.#game;
    const before = this.#position;
    const wanted = this.#wanted;
    if (!wanted || move.kind !== 'carry') return;
    const isCell = (place: number): boolean => placeAt(before, place).kind === 'cell';
    const isRightPlace = move.to === wanted.to || (isCell(move.to) && isCell(wanted.to));
    if (move.from !== wanted.from || move.count !== wanted.count || !isRightPlace) {
      this.#messages.say(`That is allowed, but try this first. ${adviceWords(before, wanted)}`);
      return;
    }
    this.#position = applyMove(rules, before, move);
    this.#done++;
    cue(this.#done < LESSON_STEPS.length ? 'move' : 'win');
    this.#messages.clear('remark');
    this.show(describeMove(before, move, landMove(rules, before, move), this.#position));
  }
}

const messages = new Messages();
for (const game of gamesOf(SPIDERCELLS)) new Lesson(game, messages).show();
startPageServices(messages);
// Nothing is lost if this cannot be stored, so storage has no reason to complain here.
void loadSettings(new Database(() => undefined)).then((settings) => {
  settings.set('lessonOffered', true);
});
