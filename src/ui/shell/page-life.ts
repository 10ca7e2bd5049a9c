/** Calls back whenever the page goes out of view or comes back. A page that is left may never be seen again. */
export function onHiddenChange(callback: (hidden: boolean) => void): void {
  const report = (): void => {
    callback(document.hidden);
  };
  document.addEventListener('visibilitychange', report);
  addEventListener('pageshow', report);
  addEventListener('pagehide', callback.bind(null, true));
}

export function whenSeenAgain(callback: () => void): void {
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) callback();
  });
}
