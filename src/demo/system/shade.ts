import { Notifier } from "../io/waiting.ts";
import { column, heading, label, roundIcon, row, textButton } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import type { Rect, Size } from "../views/geometry.ts";
import { iconColors, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

const headsUpMs = 5000;
const cardHeight = 104;
const chatHeadSize = 56;

/** A window that lies over the apps. Its rectangle is in dp. */
export interface FloatingWindow {
  owner: "NotificationShade" | "HeadsUp" | "ChatHead";
  widget: Widget;
  rect: Rect;
}

/** Simulates the notification shade, its heads-up notification, and another app's floating window. */
export class Shade {
  readonly changed = new Notifier();
  /** These are the texts of the notifications, newest first. */
  notifications: string[] = [];
  #isOpen = false;
  #headsUpUntil = -Infinity;
  #hasChatHead = false;

  get isOpen(): boolean {
    return this.#isOpen;
  }

  setOpen(isOpen: boolean): void {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.#headsUpUntil = -Infinity;
    this.changed.notify();
  }

  notify(text: string): void {
    this.notifications.unshift(text);
    this.#headsUpUntil = performance.now() + headsUpMs;
    this.changed.notify();
  }

  setChatHead(isShown: boolean): void {
    this.#hasChatHead = isShown;
    this.changed.notify();
  }

  /** Lists its windows from the lowest up. `area` is the screen above the navigation bar. */
  windows(theme: Theme, area: Size, frame: Frame): FloatingWindow[] {
    if (this.#isOpen)
      return [{ owner: "NotificationShade", widget: this.#panel(theme), rect: { x: 0, y: 0, ...area } }];
    const windows = this.#hasChatHead ? [this.#chatHead(area)] : [];
    const [newest] = this.notifications;
    if (newest === undefined || frame.now >= this.#headsUpUntil) return windows;
    frame.changesAt(this.#headsUpUntil);
    const rect = { x: 8, y: 36, width: area.width - 16, height: cardHeight };
    return [...windows, { owner: "HeadsUp", widget: this.#card(theme, newest), rect }];
  }

  #panel(theme: Theme): Widget {
    return column(
      [heading(theme, "Notifications"), ...this.notifications.map((text) => this.#card(theme, text))],
      {
        id: "notification_panel",
        fill: theme.background,
        padding: [56, 16, 16, 16],
        gap: 8,
        onStroke: ({ y }) => this.setOpen(y > 0),
      },
    );
  }

  #card(theme: Theme, text: string): Widget {
    const remove = (): void => {
      this.notifications = this.notifications.filter((other) => other !== text);
      this.#headsUpUntil = -Infinity;
      this.changed.notify();
    };
    const actions = row([textButton("Delete", theme.accent, { id: "android:id/action0", onTap: remove })]);
    return column([label(text, { size: 16, color: theme.text }, { grow: 1, padding: [12, 18] }), actions], {
      height: cardHeight,
      radius: 24,
      fill: theme.keyboard,
      onTap: () => this.setOpen(true),
    });
  }

  /** It has no words, and a tap closes it. */
  #chatHead({ width, height }: Size): FloatingWindow {
    const icon = roundIcon("send", iconColors.red, chatHeadSize);
    return {
      owner: "ChatHead",
      widget: { ...icon, locateAs: "Chat head", onTap: () => this.setChatHead(false) },
      rect: { x: width - chatHeadSize - 16, y: height / 3, width: chatHeadSize, height: chatHeadSize },
    };
  }
}
