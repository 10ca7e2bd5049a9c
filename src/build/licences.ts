import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { AstroIntegration } from 'astro';
import license from 'rollup-plugin-license';
import { build, type Plugin } from 'vite';

const SERVICE_WORKER = 'src/service-worker/sw.ts';

/** Their art reaches the player as a font file and as markup, and not through a script. */
const ART = ['@fontsource-variable/outfit', '@lucide/astro'];

const MQTT = createRequire(import.meta.url).resolve('mqtt/package.json');

/**
 * The MQTT library comes as one minified file, with its dependencies and its polyfills for Node inside. Its
 * unminified twin names the file that each part came from.
 */
function packagesInsideMqtt(): string[] {
  const source = readFileSync(join(dirname(MQTT), 'dist/mqtt.js'), 'utf8');
  const paths = source.matchAll(/^\s*\/\/ (?:\S*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)\//gm);
  return [...new Set([...paths].map(([, name = '']) => name))];
}

function manifestOf(name: string): string {
  const folders = createRequire(MQTT).resolve.paths(`${name}/package.json`) ?? [];
  const file = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  if (!file) throw new Error(`${name} reaches the player. Add it to devDependencies for its licence.`);
  return file;
}

/** Writes licences.txt, with the licence of each package that has code or art in the built site. */
export function listLicences(): AstroIntegration {
  const texts = new Map<string, string>();
  const collector = (): Plugin =>
    license({
      thirdParty: (packages) => {
        for (const { name, license, licenseText } of packages)
          texts.set(name ?? '', licenseText?.trim() ?? `Licence: ${license ?? ''}`);
      },
    }) as Plugin;
  return {
    name: 'list-licences',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }): void => {
        if (target === 'client')
          updateConfig({ plugins: [collector()], worker: { plugins: () => [collector()] } });
      },
      'astro:build:done': async ({ dir }): Promise<void> => {
        // The service worker is built after this, and the pages' bundles do not show the other two kinds.
        const input = [SERVICE_WORKER, ...[...ART, 'mqtt', ...packagesInsideMqtt()].map(manifestOf)];
        await build({
          configFile: false,
          logLevel: 'error',
          plugins: [collector()],
          build: { write: false, minify: false, rollupOptions: { input, preserveEntrySignatures: 'strict' } },
        });
        const entries = [...texts].sort().map(([name, text]) => `== ${name} ==\n\n${text}\n`);
        // The byte-order mark tells a browser the encoding, which a static host may not.
        writeFileSync(new URL('licences.txt', dir), `\uFEFF${entries.join('\n')}`);
      },
    },
  };
}
