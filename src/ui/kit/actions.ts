import { effect } from '@preact/signals-core';

/** What the buttons and links with one `data-action` do. The functions of state are followed as effects. */
export interface Action {
  readonly run?: () => unknown;
  /** A disabled action still runs, so that it can say why it does nothing. */
  readonly isEnabled?: () => boolean;
  readonly isShown?: () => boolean;
  readonly href?: () => string;
  /** For one that opens a sheet over its own, which the player then comes back to. */
  readonly keepsSheet?: boolean;
}

export type Actions<Name extends string = string> = Readonly<Partial<Record<Name, Action | (() => unknown)>>>;

const running = new Map<string, Action>();

export const controlsOf = (name: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`[data-action="${name}"]`),
];

/** Adds markup to the page, whose controls take the state of the actions that are bound already. */
export function addControls(markup: Iterable<Element>): void {
  document.body.append(...markup);
  for (const [name, action] of running) showState(name, action);
}

let loading: Promise<unknown> | undefined;

/** While more of a page's code is on its way, an action that it does not have yet waits for it. */
export function holdActionsUntil(loaded: Promise<unknown>): void {
  loading = loaded.finally(() => (loading = undefined));
}

/** For a key or a notice that stands for a button. Returns whether the page has that action. */
export function runAction(name: string): boolean {
  const run = running.get(name)?.run;
  if (!run) void loading?.then(() => runAction(name));
  void run?.();
  return run !== undefined;
}

function showState(name: string, { isEnabled, isShown, href }: Action): void {
  // Read even while there is no control, so that an effect follows the state for one that comes later.
  const [enabled, shown, address] = [isEnabled?.(), isShown?.(), href?.()];
  for (const control of controlsOf(name)) {
    // Not `disabled`, which would drop the focus of someone who undoes back to the start.
    if (isEnabled) control.setAttribute('aria-disabled', String(!enabled));
    if (isShown) control.hidden = !shown;
    if (address !== undefined) control.setAttribute('href', address);
  }
}

function press({ target }: Event): void {
  const control = (target as Element).closest<HTMLElement>('[data-action]');
  const name = control?.dataset['action'] ?? '';
  if (running.has(name) && !running.get(name)?.keepsSheet) control?.closest('dialog')?.close();
  runAction(name);
}

/** Brings actions to life, until the signal ends them. A press closes the button's sheet first. */
export function bindActions(actions: Actions, until?: AbortSignal): void {
  document.addEventListener('click', press);
  for (const [name, given] of Object.entries(actions)) {
    const action: Action = typeof given === 'function' ? { run: given } : { ...given };
    const stop = effect(() => {
      showState(name, action);
    });
    until?.addEventListener('abort', () => {
      stop();
      running.delete(name);
      if (action.isEnabled)
        for (const control of controlsOf(name)) control.setAttribute('aria-disabled', 'true');
    });
    if (action.run) running.set(name, action);
  }
}
