import { t } from '../../i18n/t';
import { cloneTemplate, find, recoverFocus } from './elements';

export interface Notice {
  readonly text: string;
  /** Follows the text more quietly, on a line of its own. */
  readonly aside?: string;
  /** Buttons by their labels. Pressing one also clears the notice, unless it `outlastsActions`. */
  readonly actions?: Readonly<Record<string, () => unknown>>;
  readonly outlastsActions?: boolean;
  /** Without this it stays until it is cleared or closed. */
  readonly seconds?: number;
  /** Whether the player must be able to see the table while it shows. Under a hint that is only its move's cards, unless `all`. */
  readonly isAboutCards?: boolean | 'all';
  readonly onGone?: () => void;
}

/** The page's one status region: notices that everyone sees, and announcements for screen readers. */
export class Notices {
  /** Called when a notice goes while it holds the focus. */
  onFocusLost: (() => void) | undefined;
  readonly #list = find('#notices', HTMLElement);
  readonly #announcement = find('#announcement', HTMLElement);
  readonly #shown = new Map<string, { readonly notice: HTMLElement; readonly onGone: () => void }>();

  readonly announce = (text: string): void => {
    // A new node, so that the same words twice are read twice.
    this.#announcement.replaceChildren(document.createTextNode(text));
  };

  /** Follows the last announcement instead of replacing it. */
  addAnnouncement(text: string): void {
    this.#announcement.append(t.kit.betweenSentences() + text);
  }

  /** Shows a notice, in place of any other on the same topic. */
  show(
    topic: string,
    { text, aside = '', actions = {}, seconds, isAboutCards, outlastsActions, onGone }: Notice,
  ): void {
    this.clear(topic);
    const notice = cloneTemplate('notice', { text, aside });
    const dismiss = (): void => {
      this.clear(topic);
    };
    for (const [label, action] of Object.entries(actions)) {
      const button = cloneTemplate('notice-action');
      button.textContent = label;
      button.addEventListener('click', () => {
        if (!outlastsActions) dismiss();
        action();
      });
      find('.notice-actions', HTMLElement, notice).append(button);
    }
    const close = find('.close', HTMLElement, notice);
    close.addEventListener('click', dismiss);
    const timer = seconds && setTimeout(dismiss, seconds * 1000);
    const buttons = Object.keys(actions).length;
    if (seconds !== undefined && buttons === 0) close.remove();
    else notice.classList.add('closable');
    notice.classList.toggle('several', buttons > 1);
    notice.classList.toggle('crowded', buttons > 3);
    notice.classList.toggle('about-cards', !!isAboutCards);
    notice.classList.toggle('about-all', isAboutCards === 'all');
    this.#shown.set(topic, {
      notice,
      onGone: () => {
        clearTimeout(timer);
        onGone?.();
      },
    });
    this.#list.append(notice);
  }

  /** A passing remark, such as why a move was refused. */
  readonly say = (text: string): void => {
    this.show('remark', { text, seconds: 4 + text.length / 25 });
  };

  clear(...topics: readonly string[]): void {
    for (const topic of topics) {
      const { notice, onGone } = this.#shown.get(topic) ?? {};
      const hadFocus = notice?.contains(document.activeElement);
      this.#shown.delete(topic);
      notice?.remove();
      onGone?.();
      if (!hadFocus) continue;
      this.onFocusLost?.();
      recoverFocus();
    }
  }
}
