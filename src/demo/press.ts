import type { Phone } from "./system/phone.ts";
import { lightTheme } from "./views/theme.ts";
import { isClickable, isNamed, type Widget } from "./views/widget.ts";

/** Finds the control with this label, or the field with this id. It does no layout, so it needs no canvas. */
function controlLabelled(phone: Phone, text: string): Widget {
  const root = phone.activities.foreground.page.build(lightTheme);
  const control = pathTo(root, text)?.findLast(isClickable);
  if (!control) throw new Error(`No control is labelled "${text}".`);
  return control;
}

export function press(phone: Phone, text: string): void {
  const control = controlLabelled(phone, text);
  if (control.field) phone.inputMethod.focus(control.field);
  else if (!control.disabled) control.onTap?.();
}

function pathTo(widget: Widget, text: string): Widget[] | undefined {
  if (isNamed(widget, text) || (widget.field && widget.id === text)) return [widget];
  const below = widget.children?.map((child) => pathTo(child, text)).find((path) => path !== undefined);
  return below && [widget, ...below];
}
