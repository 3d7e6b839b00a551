import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, list, row, textButton } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import type { Widget } from "../../views/widget.ts";
import { cardPitch, type LabModel } from "./model.ts";
import { fieldBox, notice, rowHeight, scaffold } from "../scaffold.ts";

export function counterPage(services: Services, model: LabModel): Page {
  return {
    activity: ".CounterActivity",
    build(theme) {
      const shape: Widget = { grow: 1, height: 52, radius: 26, fill: theme.accent };
      const button = (text: string, more: Widget): Widget =>
        textButton(text, theme.onAccent, { ...shape, ...more });
      const small = { size: 14, color: theme.text };
      // Words, so that the counter stays the only digit on the page.
      const noticed = [
        ...(model.doubleTaps > 0 ? [label("Double tapped", small)] : []),
        ...(model.longPresses > 0 ? [label("Held", small)] : []),
      ];
      // As in Compose, only the parent says that it is disabled.
      const disabled = row([label("Disabled", { size: 15, weight: 500, color: theme.onAccent })], {
        ...shape,
        id: "disabled",
        justify: "center",
        disabled: true,
        onTap: () => model.counter++,
      });
      const gestures = [
        button("Double tap me", { id: "double_tap", onDoubleTap: () => model.doubleTaps++ }),
        button("Hold me", { id: "hold", onLongPress: () => model.longPresses++ }),
      ];
      const content = [
        row([label(String(model.counter), small, { id: "count" })]),
        row(noticed, { grow: 1, justify: "center", gap: 24 }),
        row(gestures, { gap: 16 }),
        row([disabled, button("Add", { id: "add", onTap: () => model.counter++ })], { gap: 16 }),
      ];
      return scaffold(services, theme, "Counter", [column(content, { grow: 1, padding: [12, 24], gap: 16 })]);
    },
  };
}

export function longListPage(services: Services, model: LabModel): Page {
  const numbered = (word: string, length: number): string[] =>
    Array.from({ length }, (_, index) => `${word} ${index + 1}`);
  return {
    activity: ".LongListActivity",
    build(theme) {
      const style = { size: 18, color: theme.text };
      const cards = numbered("Card", 20).map((text) =>
        row(
          [label(text, { ...style, centered: true }, { grow: 1, height: 80, radius: 20, fill: theme.card })],
          {
            width: cardPitch,
            padding: [0, 6],
          },
        ),
      );
      const rows = numbered("Row", 200).map((text) =>
        label(text, style, { height: rowHeight, padding: [0, 24] }),
      );
      const strip = row(cards, {
        className: "android.widget.HorizontalScrollView",
        id: "cards",
        height: 96,
        scroller: model.cards,
      });
      return scaffold(services, theme, "Long list", [strip, list(model.rows, rows, { id: "rows" })]);
    },
  };
}

export function formPage(services: Services, model: LabModel): Page {
  const scroller = new Scroller();
  return {
    activity: ".FormActivity",
    build(theme) {
      const fields = Object.entries(model.fields).map(([id, field]) =>
        fieldBox(theme, field, { id, height: id === "story" ? 124 : 55 }),
      );
      const form = list(scroller, fields, {
        className: "android.widget.ScrollView",
        id: "form",
        padding: [4, 16],
        gap: 12,
      });
      return scaffold(services, theme, "Form", [form]);
    },
  };
}

export function securePage(services: Services): Page {
  return {
    activity: ".SecureActivity",
    secure: true,
    build: (theme) => scaffold(services, theme, "Secure", [notice(theme, "Private")]),
  };
}
