import data from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';

const NAMES = { safari: 'safari', ios_saf: 'safari_ios', chrome: 'chrome', firefox: 'firefox' };

/** The oldest version of each browser in package.json's browserslist. */
const FLOOR = Object.entries(NAMES).map(([listed, name]) => {
  const versions = browserslist().filter((entry) => entry.startsWith(`${listed} `));
  return [name, Math.min(...versions.map((entry) => parseFloat(entry.split(' ')[1])))];
});

/** A feature that is missing on some systems only, such as sharing on Linux, counts as missing. */
const hasIt = (support, version) =>
  [support]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
        added &&
        !flags &&
        !prefix &&
        !alternative_name &&
        parseFloat(added.replace('≤', '')) <= version &&
        !(parseFloat(removed) <= version),
    );

const isTooNew = ({ __compat }) =>
  __compat !== undefined && !FLOOR.every(([name, version]) => hasIt(__compat.support[name], version));

/** The paths from the global object to each built-in that one of those browsers lacks, by MDN's data. */
function tooNewIn(features, path = []) {
  return Object.entries(features).flatMap(([name, feature]) => {
    if (!/^[a-z\d]+(_static)?$/i.test(name) || name === path.at(-1)) return [];
    if (isTooNew(feature)) return [[...path, name]];
    return path.length === 0 || path.join() === 'Intl' ? tooNewIn(feature, [...path, name]) : [];
  });
}

/** Runs in a page or a worker, before its own script. */
function remove(paths) {
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis);
    const isThisScope = typeof owner === 'function' && owner.prototype && globalThis instanceof owner;
    const [name, isStatic] = path.at(-1).split('_');
    for (const holder of isStatic ? [owner] : [owner, owner?.prototype, isThisScope && globalThis])
      if (holder) Reflect.deleteProperty(holder, name);
  }
}

const TOO_NEW = [...tooNewIn(data.javascript.builtins), ...tooNewIn(data.api)];

export const REMOVE_NEWER_BUILT_INS = `(${remove})(${JSON.stringify(TOO_NEW)});`;
