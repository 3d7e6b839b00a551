/** Consecutive runs of at most `size` items. Commands are split because adbd before Android 7 takes 4,096 bytes. */
export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
