// With no locale set, a browser on Linux gives its language as "C" or "en-US@posix". uPlot passes that to Intl as
// it loads, and the error would stop the whole page.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en' });
}
