import type { Services } from "../../system/services.ts";
import { appBar, column, label, list, roundIcon, row, textButton } from "../../views/controls.ts";
import type { Scroller } from "../../views/scroller.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import type { Product } from "./model.ts";

export function price(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

export function productRow(theme: Theme, product: Product, more: Widget = {}): Widget {
  return row(
    [
      { ...roundIcon(product.icon, product.color, 56), radius: 18 },
      label(product.name, { size: 18, color: theme.text }, { id: "product_name", grow: 1 }),
      label(price(product.cents), { size: 16, color: theme.secondaryText }, { id: "product_price" }),
    ],
    { height: 88, padding: [0, 22, 0, 16], gap: 16, radius: 26, ...more },
  );
}

export function mainButton(theme: Theme, text: string, more: Widget): Widget {
  return textButton(text, theme.onAccent, { height: 54, radius: 27, fill: theme.accent, ...more });
}

export interface ShopScreen {
  bar: Widget[];
  scroller: Scroller;
  content: Widget[];
  button: Widget;
}

/** The content scrolls, so that the button stays in view in landscape and above the keyboard. */
export function screen({ activities }: Services, theme: Theme, parts: ShopScreen): Widget {
  return column([
    appBar(theme, () => activities.finish(), parts.bar),
    list(parts.scroller, parts.content, { id: "content", padding: [4, 16], gap: 12 }),
    column([parts.button], { padding: [8, 16, 12, 16] }),
  ]);
}

export function barTitle(theme: Theme, text: string): Widget {
  return label(text, { size: 20, color: theme.text }, { id: "title", grow: 1 });
}
