import type { Plugin, Rollup } from 'vite';

/** Each of these files holds all the code that its module needs and an earlier one lacks. One file gzips and loads better than many. */
const SCRIPTS = { table: '/ui/play/open-table.ts', surroundings: '/ui/play/surroundings.ts' };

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

/** Astro would give a table ten style sheets. It gets two: its own, and one of the parts that screens share. */
const styleFor: Rollup.GetManualChunk = (id, graph) => {
  if (!id.endsWith('.css') || !isNeededBy('/ui/play/PlayScreen.astro', id, graph)) return undefined;
  return id.includes('/ui/play/') ? 'table' : 'shared';
};

export const tableChunks = (): Plugin => ({
  name: 'table-chunks',
  apply: 'build',
  config: (_, { isSsrBuild }) => ({
    build: {
      rollupOptions: {
        output: isSsrBuild
          ? { manualChunks: styleFor }
          : // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the default only from Rollup 5.
            { manualChunks: scriptFor, onlyExplicitManualChunks: true },
      },
    },
  }),
  // Astro preloads no script, so `Page.astro`, which is rendered after this, is told the names.
  generateBundle(_, bundle): void {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk' || !file.fileName.endsWith('.js')) continue;
      if (file.name === 'table') process.env['SHARED_SCRIPT'] = file.fileName;
      if (file.name.startsWith('PlayScreen')) process.env['TABLE_SCRIPT'] = file.fileName;
    }
  },
});
