import type { Position, Run } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { t } from '../i18n/t';
import { isOn, onLookChange } from './look';
import type { Hint, Marks } from './draw/marks';
import { Stage, type Carried, type Entrance } from './draw/stage';
import { Gestures } from './input/gestures';
import { Hand, type Complaint } from './input/hand';
import { handleTableKey } from './input/keyboard';
import { listenToPointer } from './input/pointer';
import { arrange } from './layout/arrange';
import type { Arrangement } from './layout/arrangement';
import { cardsInRun } from './layout/hit';
import { layOut, type Layout } from './layout/layout';
import { Captions, type CaptionElements } from './overlay/captions';
import { describeHeld } from './overlay/describe';
import { describePartners } from './overlay/describe-clearing';
import { Overlay } from './overlay/overlay';

export interface TableElements {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly overlay: HTMLElement;
  readonly captions: CaptionElements;
}

export interface TableOptions {
  readonly rules: Rules;
  /** Whether a tap only picks cards up, whatever the player's setting. */
  readonly selectsFirst?: true | undefined;
  /** A legal move. The listener answers by calling `show` with its result. */
  readonly onMove: (move: Move) => void;
  /** The same, for a move that replaces the last one. */
  readonly onAmend: (move: Move) => void;
  readonly mayAmend: () => boolean;
  /** Cards have been picked up by a tap or a key, or let go. */
  readonly onHold?: (isHeld: boolean) => void;
  /** A tap has left other cards where it was. The listener keeps a second tap from reaching them. */
  readonly onUncover: () => void;
  readonly onRefusal: (reason: Complaint['reason']) => void;
  readonly onAnnouncement: (text: string) => void;
}

/** Shows a position and reports moves. It knows a game only by its `Rules`. */
export class Table {
  readonly captions: Captions;
  readonly #draw: HTMLElement;
  readonly #root: HTMLElement;
  readonly #options: TableOptions;
  readonly #life = new AbortController();
  readonly #stage: Stage;
  readonly #overlay: Overlay;
  readonly #hand: Hand;
  readonly #gestures: Gestures;
  #arrangement: Arrangement;
  #room = '';
  #layout: Layout;
  #hint: Hint | undefined;
  #played: Move | undefined;
  #drag: { readonly run: Run; readonly aimed: number | undefined } | undefined;

  constructor({ root, canvas, overlay, captions }: TableElements, position: Position, options: TableOptions) {
    this.#root = root;
    this.#options = options;
    this.#arrangement = this.#arrange(position);
    this.#layout = layOut(options.rules, position, this.#arrangement);
    this.#stage = new Stage(canvas, this.#life.signal);
    this.#overlay = new Overlay(overlay, this.#open.bind(this));
    this.captions = new Captions(captions, options.rules);
    this.#draw = captions.draw;
    this.#hand = new Hand(options.rules, {
      position: (): Position => this.#layout.position,
      hinted: (): Move | undefined => this.#hint?.move,
      play: options.onMove,
      amend: options.onAmend,
      mayAmend: options.mayAmend,
      complain: this.#complain.bind(this),
      heldChanged: this.#showHeld.bind(this),
    });
    this.#gestures = new Gestures(this.#hand, {
      layout: (): Layout => this.#layout,
      open: this.#open.bind(this),
      carry: this.#showCarried.bind(this),
      uncovered: options.onUncover,
    });
    const activate = ({ target, timeStamp }: MouseEvent): void => {
      const hit = this.#overlay.hitOf(target);
      if (hit) this.#hand.press(hit, timeStamp);
      else if (target === this.#draw) this.#hand.useStock();
    };
    listenToPointer(root, this.#gestures, activate, this.#life.signal);
    this.#hand.tapToSelect = options.selectsFirst ?? isOn('tap-to-select');
    new ResizeObserver(this.#resize.bind(this)).observe(root);
    onLookChange(
      () => {
        this.#hand.tapToSelect = options.selectsFirst ?? isOn('tap-to-select');
        this.#hand.hold(undefined);
        this.#rearrange();
      },
      { signal: this.#life.signal },
    );
  }

  /** Lets go of the page, for a table whose elements are about to be thrown away. */
  close(): void {
    this.#life.abort();
  }

  /** `via` is a position for the animation to pass through. */
  show(position: Position, entrance: Entrance, via?: Position): void {
    this.#gestures.cancel();
    this.#hand.hold(undefined);
    this.#setHint(undefined);
    this.#layOut(position, entrance, undefined, via);
  }

  /** Points out a move until the position changes. A tap on its cards then makes that move. A review also
   * points out the one that was `played`. */
  showHint(hint: Hint | undefined, played?: Move): void {
    this.#gestures.cancel();
    this.#hand.hold(undefined);
    this.#setHint(hint, played);
  }

  celebrate(random: () => number): void {
    void this.#stage.celebrate(random);
  }

  focus(): void {
    this.#overlay.focus();
  }

  /** Returns whether the key was one of the table's. */
  handleKey(event: KeyboardEvent): boolean {
    if (event.key !== 'Escape') {
      const handled = handleTableKey(event, this.#layout, this.#hand, this.#overlay);
      // A move may have folded the pile that has the focus.
      if (handled && this.#overlay.hasFocus) this.#open(this.#overlay.cursor.place);
      return handled;
    }
    if (this.#hand.held) this.#options.onAnnouncement(t.table.putBack());
    this.#gestures.cancel();
    this.#hand.hold(undefined);
    this.#open(undefined);
    return true;
  }

  #layOut(position: Position, entrance: Entrance, open?: number, via?: Position): void {
    const { rules } = this.#options;
    this.#layout = layOut(rules, position, this.#arrangement, open);
    this.#stage.show(this.#layout, entrance, via && layOut(rules, via, this.#arrangement));
    this.#overlay.render(this.#layout, this.#hand.held);
    this.captions.render(this.#layout);
  }

  #setHint(hint: Hint | undefined, played?: Move): void {
    this.#played = played;
    this.#hint = hint;
    this.#overlay.markHinted(hint?.move);
    this.#draw.classList.toggle('hinted', hint?.move.kind === 'stock' && !this.#draw.hidden);
    this.#mark({});
  }

  /** A hint has the highlights whenever nothing else needs them. */
  #mark(marks: Marks): void {
    const [hint, played] = [this.#hint, this.#played];
    if (!hint || marks.glowing?.length) {
      this.#stage.mark({ ...marks, hint, played });
      return;
    }
    const { move } = hint;
    const place =
      move.kind === 'carry' ? move.to : this.#layout.position.findIndex(({ kind }) => kind === 'stock');
    this.#stage.mark({
      hint,
      played,
      selected: move.kind === 'carry' ? move : undefined,
      // A glow on the stock's own card would be a hint to take it.
      glowing: move.kind === 'stock' && !this.#draw.hidden ? [] : [place],
      aimed: place,
    });
  }

  #arrange(position: Position): Arrangement {
    const preferences = { largeIndices: isOn('large-indices'), mirrored: isOn('left-handed') };
    const root = this.#root;
    // The page pads the table's foot to make room for a notice, and keeps its notices above the tray.
    const taken = parseFloat(root.style.paddingBottom) || 0;
    const size = root.getBoundingClientRect();
    const arrangement = arrange(this.#options.rules, position, size, { ...preferences, taken });
    const { top = size.height } = arrangement.tray ?? {};
    root.parentElement?.style.setProperty('--tray', `${size.height - top}px`);
    this.#room = this.#measureRoom();
    return arrangement;
  }

  #measureRoom(): string {
    const { width, height } = this.#root.getBoundingClientRect();
    return [width, height, this.#root.style.paddingBottom].join();
  }

  #resize(): void {
    if (this.#measureRoom() !== this.#room) this.#rearrange();
  }

  #rearrange(): void {
    const { position, opened } = this.#layout;
    const isHidden = this.#root.clientWidth === 0;
    if (isHidden) return;
    this.#gestures.cancel();
    this.#arrangement = this.#arrange(position);
    this.#layOut(position, 'jump', opened);
  }

  #open(place: number | undefined): void {
    const { position, places, opened } = this.#layout;
    const wanted = place !== undefined && places[place]?.folded ? place : undefined;
    if (wanted !== opened) this.#layOut(position, 'move', wanted);
  }

  #showHeld(run: Run | undefined): void {
    const glowing = run && this.#hand.targetsOf(run);
    this.#mark({ selected: run, glowing });
    this.#overlay.render(this.#layout, run);
    this.#options.onHold?.(run !== undefined);
    const describe = this.#options.rules.clears ? describePartners : describeHeld;
    if (run && glowing) this.#options.onAnnouncement(describe(this.#layout.position, run, glowing));
  }

  #showCarried(carried: Carried | undefined, aimed?: number): void {
    const selected = this.#hand.held;
    const run = carried?.run ?? selected;
    const isSameDrag = carried && carried.run === this.#drag?.run && aimed === this.#drag.aimed;
    if (!isSameDrag) this.#mark({ selected, glowing: run && this.#hand.targetsOf(run), aimed });
    this.#drag = carried && { run: carried.run, aimed };
    this.#stage.carry(carried);
  }

  #complain({ reason, run, places }: Complaint): void {
    const [head] = run ? cardsInRun(this.#layout, run) : [];
    if (run && head) {
      // A nudge aside and back, so that the answer shows where the player is looking.
      this.#stage.carry({ run, at: { x: head.x + this.#layout.card.width * 0.15, y: head.y } });
      this.#stage.carry(undefined);
    }
    if (places) this.#mark({ glowing: places });
    this.#options.onRefusal(reason);
  }
}
