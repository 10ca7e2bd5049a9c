/**
 * Leads to this page in the player's language, and there puts the plain address back. It is inlined as text to run
 * before the first paint, so it can use nothing from outside itself.
 */
export function chooseLanguage(languages: string[], base: string, path: string): void {
  const { lang: shown, className, dataset } = document.documentElement;
  const stemOf = (tag = ''): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const wanted =
    [
      /[?&#]lang=([\w-]+)/.exec(location.href)?.[1],
      /language-(\S+)/.exec(className)?.[1],
      ...navigator.languages,
    ]
      .map((tag) => languages.find((language) => stemOf(language) === stemOf(tag)))
      .find(Boolean) ?? 'en';
  const { pathname, search, hash } = location;
  const key = 'spidercells:arrival';
  // Offline, the wanted language's address may be answered in another, which then has to do.
  if ([wanted, shown].some((language) => `${pathname}/`.startsWith(`${base}${language}/`))) {
    // The offline copy must not take such a page's language for the player's.
    if (wanted !== shown) dataset['borrowed'] = '';
    let left = { address: base + path + search + hash, state: null as unknown };
    try {
      left = (JSON.parse(sessionStorage.getItem(key) ?? 'null') as typeof left | null) ?? left;
      sessionStorage.removeItem(key);
    } catch {
      // Without storage, the page's own path has to do.
    }
    history.replaceState(left.state, '', left.address);
  } else if (wanted !== shown) {
    try {
      sessionStorage.setItem(
        key,
        JSON.stringify({ address: location.href, state: history.state as unknown }),
      );
    } catch {
      // As above.
    }
    stop();
    location.replace(`${base}${wanted}/${path}${search}${hash}`);
  }
}
