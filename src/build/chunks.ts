/** The part of Rollup's module graph that is read here. */
interface Graph {
  readonly getModuleInfo: (id: string) => { readonly importers: readonly string[] } | null;
}

/** Each of these files holds all the code that its module needs and an earlier one lacks. One file gzips and loads better than many. */
const BUNDLES = { table: '/ui/play/open-table.ts', surroundings: '/ui/play/surroundings.ts' };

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
  return Object.entries(BUNDLES).find(([, entry]) => isNeededBy(entry, id, graph))?.[0];
}
