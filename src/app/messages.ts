import { cloneTemplate, fill, find } from './elements';

export interface Notice {
  readonly text: string;
  /** Buttons by their labels. Pressing one also clears the notice. */
  readonly actions?: Readonly<Record<string, () => void>>;
  /** Without this it stays until it is cleared or closed. */
  readonly seconds?: number;
}

/** The page's one status region: notices that everyone sees, and announcements for screen readers. */
export class Messages {
  /** Called when a notice goes while it holds the focus. */
  onFocusLost: (() => void) | undefined;
  readonly #notices = find('#notices', HTMLElement);
  readonly #announcement = find('#announcement', HTMLElement);
  readonly #shown = new Map<string, HTMLElement>();

  announce(text: string): void {
    // A new node, so that the same words twice are read twice.
    this.#announcement.replaceChildren(document.createTextNode(text));
  }

  /** Shows a notice, in place of any other on the same topic. */
  show(topic: string, { text, actions = {}, seconds }: Notice): void {
    this.clear(topic);
    const notice = cloneTemplate('notice');
    const dismiss = (): void => {
      if (this.#shown.get(topic) === notice) this.clear(topic);
    };
    fill(notice, { text });
    for (const [label, action] of Object.entries(actions)) {
      const button = cloneTemplate('notice-action');
      button.textContent = label;
      button.addEventListener('click', () => {
        dismiss();
        action();
      });
      find('.notice-actions', HTMLElement, notice).append(button);
    }
    const close = find('.close', HTMLElement, notice);
    close.addEventListener('click', dismiss);
    if (seconds !== undefined) {
      close.remove();
      setTimeout(dismiss, seconds * 1000);
    }
    this.#shown.set(topic, notice);
    this.#notices.append(notice);
  }

  /** A passing remark, such as why a move was refused. */
  say(text: string): void {
    this.show('remark', { text, seconds: 4 + text.length / 25 });
  }

  clear(...topics: readonly string[]): void {
    for (const topic of topics) {
      const notice = this.#shown.get(topic);
      if (notice?.contains(document.activeElement)) this.onFocusLost?.();
      notice?.remove();
      this.#shown.delete(topic);
    }
  }
}
