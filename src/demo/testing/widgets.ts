import type { Phone } from "../system/phone.ts";
import { lightTheme } from "../views/theme.ts";
import { isClickable, reportedText, type Widget } from "../views/widget.ts";

/** Taps the control with this label on the page in front, with no layout and so no canvas. */
export function tap(phone: Phone, text: string): void {
  const root = phone.activities.foreground.page.build(lightTheme);
  const control = pathTo(root, text)?.findLast(isClickable);
  if (!control) throw new Error(`No control is labelled "${text}".`);
  if (control.field) phone.inputMethod.focus(control.field);
  else if (!control.disabled) control.onTap?.();
}

function pathTo(widget: Widget, text: string): Widget[] | undefined {
  if (reportedText(widget) === text || widget.description === text) return [widget];
  const below = widget.children?.map((child) => pathTo(child, text)).find((path) => path !== undefined);
  return below && [widget, ...below];
}

/** The texts on the page in front, in order: all of them, or those with this id. */
export function texts(phone: Phone, id?: string): string[] {
  const under = (widget: Widget): Widget[] => [widget, ...(widget.children ?? []).flatMap(under)];
  return under(phone.activities.foreground.page.build(lightTheme))
    .filter((widget) => id === undefined || widget.id === id)
    .map(reportedText)
    .filter((text) => text !== "");
}
