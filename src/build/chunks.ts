/** The part of Rollup's module graph that is read here. */
interface Graph {
  readonly getModuleInfo: (id: string) => { readonly importers: readonly string[] } | null;
}

/** Each of these files holds all the code that its module needs and an earlier one lacks. One file gzips and loads better than many. */
const BUNDLES = { table: '/ui/play/open-table.ts', surroundings: '/ui/play/surroundings.ts' };

/** Every screen reaches every section of the catalogue through `t`, so Rollup is left to see who uses which. */
const WORDS = /\/i18n\/(compiled\/|formats|t\.ts)|\/(@messageformat|make-plural)\//;

function isNeededBy(entry: string, id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (id.endsWith(entry)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return (
    graph.getModuleInfo(id)?.importers.some((importer) => isNeededBy(entry, importer, graph, seen)) === true
  );
}

export function chunkFor(id: string, graph: Graph): string | undefined {
  // Its name then changes only with the library.
  if (id.includes('/node_modules/mqtt/')) return 'mqtt';
  if (WORDS.test(id)) return undefined;
  return Object.entries(BUNDLES).find(([, entry]) => isNeededBy(entry, id, graph))?.[0];
}
