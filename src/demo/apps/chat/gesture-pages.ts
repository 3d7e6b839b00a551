import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, icon, label, list, row } from "../../views/controls.ts";
import { drawIcon } from "../../views/icons.ts";
import { Scroller } from "../../views/scroller.ts";
import { Slide } from "../../views/slide.ts";
import { white, iconColors } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { scaffold } from "../scaffold.ts";
import type { ChatData } from "./model.ts";

/** Both colours have the same luma under BT.601 and BT.709, so a comparison of brightness cannot tell them apart. */
export const equalLumaColours = { orange: "#c8641e", violet: "#7a69d0" };

/** A swipe to either side deletes a row at once. A tap does nothing. */
export function inboxPage(services: Services, data: ChatData): Page {
  const scroller = new Scroller();
  const remove = (subject: string): void => {
    data.inbox = data.inbox.filter((other) => other !== subject);
    data.deleted.push(subject);
  };
  const items = data.inbox.map((subject) => ({ subject, slide: new Slide(() => remove(subject)) }));
  return {
    activity: ".InboxActivity",
    build(theme) {
      const rows = items
        .filter(({ subject }) => data.inbox.includes(subject))
        .map(({ subject, slide }): Widget => {
          const face = row([label(subject, { size: 18, color: theme.text }, { id: "subject" })], {
            padding: [0, 24],
            fill: theme.card,
            shift: slide.offset,
            onTap: () => undefined,
          });
          const behind = slide.offset === 0 ? {} : { fill: iconColors.red };
          return { flow: "stack", height: 72, slide, children: [face], ...behind };
        });
      return scaffold(services, theme, "Inbox", [list(scroller, rows, { id: "rows", gap: 2 })]);
    },
  };
}

export function photoPage(services: Services, data: ChatData): Page {
  return {
    activity: ".PhotoActivity",
    build(theme) {
      const photo: Widget = {
        className: "android.widget.ImageView",
        id: "image",
        description: "Photo of a sunrise",
        grow: 1,
        fill: iconColors.sky,
        draw: (canvas, rect) => drawIcon(canvas, "sun", rect, 140, white),
        onDoubleTap: () => data.likes++,
      };
      const liked = data.likes > 0;
      const caption = [
        icon("heart", liked ? iconColors.pink : theme.hint),
        label(liked ? "You and 12 others" : "12 people", { size: 16, color: theme.text }),
      ];
      return scaffold(services, theme, "Photo", [
        photo,
        row(caption, { height: 72, padding: [0, 20], gap: 12 }),
      ]);
    },
  };
}

/** A tap changes only the hue. The tree stays the same, and no ripple is drawn. */
export function colourPage(services: Services, data: ChatData): Page {
  return {
    activity: ".AppearanceActivity",
    build(theme) {
      const swatch: Widget = {
        className: "android.widget.ImageButton",
        description: "Colour",
        width: 72,
        height: 72,
        radius: 36,
        fill: equalLumaColours[data.colour],
        noRipple: true,
        onTap: () => (data.colour = data.colour === "orange" ? "violet" : "orange"),
      };
      const note = label("Tap the disc for another colour", { size: 16, color: theme.secondaryText });
      return scaffold(services, theme, "Appearance", [
        column([swatch, note], { grow: 1, align: "center", justify: "center", gap: 24 }),
      ]);
    },
  };
}
