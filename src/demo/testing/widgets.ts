import type { Phone } from "../system/phone.ts";
import { lightTheme } from "../views/theme.ts";
import { allWidgets, reportedText } from "../views/widget.ts";

export { press as tap } from "../press.ts";

/** The texts on the page in front, in order: all of them, or those with this id. */
export function texts(phone: Phone, id?: string): string[] {
  return allWidgets(phone.activities.foreground.page.build(lightTheme))
    .filter((widget) => id === undefined || widget.id === id)
    .map(reportedText)
    .filter((text) => text !== "");
}
