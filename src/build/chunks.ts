import type { Plugin, Rollup } from 'vite';

/** Each of these files holds all the code that its module needs and an earlier one lacks. One file gzips and loads better than many. */
const SCRIPTS = { table: '/ui/play/open-table.ts', surroundings: '/ui/play/surroundings.ts' };

/** So too for the table's styles, which every page then has. */
const STYLES = '/ui/play/PlayScreen.astro';

function isNeededBy(
  entry: string,
  id: string,
  graph: Rollup.ManualChunkMeta,
  seen = new Set<string>(),
): boolean {
  if (id.endsWith(entry)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return (
    graph.getModuleInfo(id)?.importers.some((importer) => isNeededBy(entry, importer, graph, seen)) === true
  );
}

const scriptFor: Rollup.GetManualChunk = (id, graph) =>
  Object.entries(SCRIPTS).find(([, entry]) => isNeededBy(entry, id, graph))?.[0];

const styleFor: Rollup.GetManualChunk = (id, graph) =>
  id.endsWith('.css') && isNeededBy(STYLES, id, graph) ? 'table' : undefined;

export const tableChunks = (): Plugin => ({
  name: 'table-chunks',
  apply: 'build',
  config: (_, { isSsrBuild }) => ({
    build: {
      rollupOptions: {
        output: isSsrBuild
          ? { manualChunks: styleFor }
          : { manualChunks: scriptFor, onlyExplicitManualChunks: true },
      },
    },
  }),
  // Every page imports this file, and Astro preloads no script. It renders the pages after this.
  generateBundle(_, bundle): void {
    const table = Object.values(bundle).find(
      ({ name, fileName }) => name === 'table' && fileName.endsWith('.js'),
    );
    if (table) process.env['SHARED_SCRIPT'] = table.fileName;
  },
});
