import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageIn, ROOT } from './setup.js';

/**
 * Writes the commands as plain JavaScript, so that an installed package needs no build tools.
 * @returns {Promise<void>}
 */
export async function bundleCommands() {
  const { build } = await import('esbuild');
  rmSync(join(ROOT, 'lib'), { recursive: true, force: true });
  await build({
    entryPoints: [join(ROOT, 'src/cli/main.ts')],
    // As deep as the source, so that both find dist/ by the same path.
    outdir: join(ROOT, 'lib/cli'),
    bundle: true,
    splitting: true,
    external: Object.keys(packageIn('.').dependencies ?? {}),
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}
