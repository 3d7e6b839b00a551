const wholeFormat = new Intl.NumberFormat();
// One step often costs a fraction of a cent, which two decimals would show as nothing.
const smallCostFormat = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3 });
const costFormat = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function countText(count: number): string {
  return wholeFormat.format(count);
}

export function costText(cost: number): string {
  return (cost < 0.1 ? smallCostFormat : costFormat).format(cost);
}
