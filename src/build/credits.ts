import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Credit {
  readonly work: string;
  readonly by: string;
  readonly licence: string;
  /** Those whose code or art reaches the player. */
  readonly packages: readonly string[];
}

export const CREDITS: readonly Credit[] = [
  { work: 'Court cards', by: 'Adrian Kennard', licence: 'CC0', packages: [] },
  {
    work: 'Outfit typeface',
    by: 'The Outfit Project Authors',
    licence: 'OFL 1.1',
    packages: ['@fontsource-variable/outfit'],
  },
  { work: 'Icons', by: 'Lucide', licence: 'ISC', packages: ['@lucide/astro'] },
  { work: 'Charts', by: 'uPlot', licence: 'MIT', packages: ['uplot'] },
  { work: 'Offline use', by: 'Workbox', licence: 'MIT', packages: ['workbox-precaching', 'workbox-window'] },
  {
    work: 'Saved games',
    by: 'idb, Valibot, Papa Parse',
    licence: 'ISC, MIT',
    packages: ['idb', 'valibot', 'papaparse'],
  },
  { work: 'Background work', by: 'Comlink', licence: 'Apache 2.0', packages: ['comlink'] },
  {
    work: 'Races',
    by: 'MQTT.js, noble, scure, uqr',
    licence: 'MIT',
    packages: ['mqtt', '@noble/ciphers', '@noble/curves', '@scure/base', 'uqr'],
  },
];

/** The licence of each credited package and of all that it depends on, as their terms ask. */
export function licenceTexts(): string {
  const texts = new Map<string, string>();
  // Two versions of one package may depend on different others.
  const seen = new Set<string>();
  const add = (name: string, parent: string): void => {
    const folder = [join(parent, 'node_modules'), dirname(parent), 'node_modules']
      .map((root) => join(root, name))
      .find(existsSync);
    if (!folder || seen.has(folder) || name.startsWith('@types/')) return;
    seen.add(folder);
    const { license = '', dependencies = {} } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    ) as {
      license?: string;
      dependencies?: Record<string, string>;
    };
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    texts.set(name, file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`);
    for (const dependency of Object.keys(dependencies)) add(dependency, folder);
  };
  for (const name of CREDITS.flatMap(({ packages }) => packages)) add(name, join('node_modules', name));
  return [...texts].map(([name, text]) => `== ${name} ==\n\n${text}\n`).join('\n');
}
