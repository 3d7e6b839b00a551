import { computed, type ReadonlySignal } from "@preact/signals";
import { locale } from "./language.ts";

function numberFormat(options?: Intl.NumberFormatOptions): ReadonlySignal<Intl.NumberFormat> {
  return computed(() => new Intl.NumberFormat(locale.value, options));
}

const wholeFormat = numberFormat();
// One step often costs a fraction of a cent, which two decimals would show as nothing.
const smallCostFormat = numberFormat({ maximumSignificantDigits: 3 });
const costFormat = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function countText(count: number): string {
  return wholeFormat.value.format(count);
}

export function costText(cost: number): string {
  return (cost < 0.1 ? smallCostFormat : costFormat).value.format(cost);
}

const byteUnits = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

export function bytesText(bytes: number): string {
  const index = Math.max(
    0,
    byteUnits.findLastIndex((_, each) => bytes >= 1000 ** (each + 1)),
  );
  const format = { style: "unit", unit: byteUnits[index], maximumSignificantDigits: 3 } as const;
  return new Intl.NumberFormat(locale.value, format).format(bytes / 1000 ** (index + 1));
}
