/** The part of Rollup's module graph that is read here. */
interface Graph {
  readonly getModuleInfo: (id: string) => { readonly importers: readonly string[] } | null;
}

const TABLE_ENTRY = '/ui/play/open-table.ts';

/** Every screen reaches every section of the catalogue through `t`, so Rollup is left to see who uses which. */
const WORDS = /\/i18n\/(compiled\/|formats|t\.ts)|\/@messageformat\//;

function isNeededByTable(id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (id.endsWith(TABLE_ENTRY)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return (
    graph.getModuleInfo(id)?.importers.some((importer) => isNeededByTable(importer, graph, seen)) === true
  );
}

/**
 * The code that the table needs before it takes input goes in one file, which gzips better than its parts. The
 * MQTT library has a file of its own, whose name changes only with the library.
 */
export function chunkFor(id: string, graph: Graph): string | undefined {
  if (id.includes('/node_modules/mqtt/')) return 'mqtt';
  return !WORDS.test(id) && isNeededByTable(id, graph) ? 'table' : undefined;
}
