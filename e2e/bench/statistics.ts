/** Interpolates between the two nearest values. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const rank = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  if (below === undefined || above === undefined)
    throw new Error(`There is no percentile ${percent} of ${values.length} measurements.`);
  return below + (above - below) * (rank % 1);
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}
