/** The items in their order, cut into `count` runs whose lengths differ by one at most. */
export function evenRuns<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (run: number): number => Math.ceil((run * items.length) / count);
  return Array.from({ length: count }, (_, run) => items.slice(edge(run), edge(run + 1)));
}
