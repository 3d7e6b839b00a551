/** `next`, with each name in the place that it had. A new name takes the place of one that went. */
export function keepOrder<Item extends { name: string }>(before: Item[], next: Item[]): Item[] {
  const known = new Set(before.map(({ name }) => name));
  const byName = new Map(next.map((item) => [item.name, item]));
  const added = next.filter(({ name }) => !known.has(name));
  const kept = before.flatMap(({ name }) => byName.get(name) ?? added.shift() ?? []);
  return [...kept, ...added];
}
