import { ok } from '../../core/result';
import { plural } from '../../core/words';
import type { Game } from '../../games/catalogue';
import type { Session } from '../../play/session';
import {
  believe,
  formatChallenge,
  isSamePlayer,
  mergeWins,
  type Challenge,
  type Win,
} from '../../race/challenge';
import { MOST_LINE_MOVES, packLine } from '../../race/line-code';
import { parseName } from '../../race/name';
import type { ChallengeStore } from '../../storage/challenge-store';
import type { SettingsStore } from '../../storage/settings';
import { fullLink, raceAddress } from '../shell/addresses';
import { chance } from '../shell/device';
import { fill, find } from '../kit/elements';
import { copyText, shareText } from '../kit/share';
import { openSheet } from '../kit/sheets';

const NAMELESS = 'A friend';

function ownTag(settings: SettingsStore): string {
  if (settings.values.playerTag === '') settings.set('playerTag', chance.id().slice(0, 6));
  return settings.values.playerTag;
}

/** The win on the table as a link would carry it, unless it is too long for one. */
export function ownWin(game: Game, { line, record }: Session, settings: SettingsStore): Win | undefined {
  if (line.moves.length > MOST_LINE_MOVES) return undefined;
  const name = settings.values.playerName || NAMELESS;
  const claim = { tag: ownTag(settings), name, line: packLine(game.rules, line), assisted: record.assisted };
  return believe(game, record.deal, [claim])[0];
}

/** One's own win takes the place of the same game under an earlier name, and lends its name to nameless ones. */
export function withOwnWin(wins: readonly Win[], own: Win): Win[] {
  const earlier = wins
    .filter(({ tag, line }) => tag !== own.tag || line !== own.line)
    .map((win) => (win.tag === own.tag && win.name === NAMELESS ? { ...win, name: own.name } : win));
  return mergeWins([...earlier, own], own.tag);
}

/** The sheet that makes a link from a win and from the results that this device has seen for its deal. */
export class ChallengeSheet {
  readonly #settings: SettingsStore;
  readonly #store: ChallengeStore;
  readonly #sheet = find('#challenge', HTMLDialogElement);
  readonly #name = find('input', HTMLInputElement, this.#sheet);
  readonly #link = find('[readonly]', HTMLInputElement, this.#sheet);
  #subject: { readonly challenge: Challenge; readonly own: Win | undefined } | undefined;

  constructor(settings: SettingsStore, store: ChallengeStore) {
    this.#settings = settings;
    this.#store = store;
    const voice = { say: this.#say.bind(this) };
    this.#name.addEventListener('input', this.#makeLink.bind(this));
    this.#link.addEventListener('focus', this.#link.select.bind(this.#link));
    find('[data-copy]', HTMLElement, this.#sheet).addEventListener('click', () => {
      if (this.#link.value) void copyText(this.#link.value, voice, 'The link is copied.');
    });
    find('[data-share]', HTMLElement, this.#sheet).addEventListener('click', () => {
      if (this.#link.value)
        void shareText(`Can you win this deal in fewer moves?\n${this.#link.value}`, voice);
    });
  }

  openFor(game: Game, session: Session): Promise<void> {
    return this.open({ game, deal: session.record.deal, wins: [] }, ownWin(game, session, this.#settings));
  }

  /** The challenge's own wins count too, since storage may not have been able to keep them. */
  async open({ game, deal, wins: known }: Challenge, own: Win | undefined): Promise<void> {
    const wins = [...known, ...believe(game, deal, await this.#store.get(game.id, deal))];
    this.#subject = { challenge: { game, deal, wins }, own };
    this.#name.value = this.#settings.values.playerName;
    this.#makeLink();
    openSheet('challenge');
    if (this.#name.value === '') this.#name.focus();
  }

  #say(note: string, isProblem = false): void {
    fill(this.#sheet, { note });
    find('#challenge-note', HTMLElement).classList.toggle('problem', isProblem);
  }

  #makeLink(): void {
    const name = this.#name.value.trim() === '' ? ok('') : parseName(this.#name.value);
    this.#link.value = '';
    this.#name.setAttribute('aria-invalid', String(!name.ok));
    if (!name.ok || !this.#subject?.own) {
      this.#say(name.ok ? `A link can hold a win of up to ${MOST_LINE_MOVES} moves.` : name.reason, true);
      return;
    }
    const { game, deal, wins: others } = this.#subject.challenge;
    const own = { ...this.#subject.own, name: name.value || NAMELESS };
    const wins = withOwnWin(others, own);
    this.#settings.set('playerName', name.value);
    void this.#store.put({ game: game.id, deal, claims: wins });
    this.#link.value = fullLink(raceAddress(formatChallenge({ game, deal, wins }, own)));
    const best = wins.find((win) => isSamePlayer(win, own)) ?? own;
    const company = wins.length > 1 ? ` and ${plural(wins.length - 1, 'other result')}` : '';
    fill(this.#sheet, {
      invitation: `The link holds this deal${company ? ',' : ' and'} your ${plural(best.moves, 'move')}${company}. Your friend sees the count to beat, not the moves.`,
    });
    this.#say('');
  }
}
