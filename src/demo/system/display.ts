import { Notifier } from "../io/waiting.ts";
import { Frame } from "../views/frame.ts";
import { clipRounded, fillRounded, paintBox, paintRipple, type Ripple } from "../views/paint.ts";
import { drawWallpaper } from "../views/wallpaper.ts";
import type { Canvas } from "../views/widget.ts";
import type { Page } from "./app.ts";
import type { Services } from "./services.ts";
import type { ScreenWindow, WindowManager } from "./window-manager.ts";

/** Draws the windows into pixels. It draws only on request, so an unwatched phone costs nothing. */
export class Display {
  /** Notifies when the next `paint` may look different from the last. */
  readonly changed = new Notifier();
  readonly #services: Services;
  readonly #windowManager: WindowManager;
  #ripple: { owner: ScreenWindow["owner"]; ink: Ripple } | undefined;
  #wakeUp: ReturnType<typeof setTimeout> | undefined;
  #awake = true;

  constructor(services: Services, windowManager: WindowManager) {
    this.#services = services;
    this.#windowManager = windowManager;
  }

  get awake(): boolean {
    return this.#awake;
  }

  setAwake(awake: boolean): void {
    this.#awake = awake;
    this.changed.notify();
  }

  showRipple(owner: ScreenWindow["owner"], ink: Ripple): void {
    this.#ripple = { owner, ink };
    this.changed.notify();
  }

  /** Draws the screen as it is now, scaled to fill the canvas. */
  paint(canvas: Canvas): void {
    const frame = new Frame();
    const size = this.#windowManager.sizeInDp;
    canvas.setTransform(canvas.canvas.width / size.width, 0, 0, canvas.canvas.height / size.height, 0, 0);
    if (!this.#awake || this.#windowManager.shownPage.secure) {
      this.#cover(canvas, "#000000");
      return;
    }
    const { page, dialog, system, overlay } = this.#windowManager.windows(frame);
    this.#paintPages(canvas, page, frame);
    if (dialog) {
      this.#cover(canvas, "#00000073");
      this.#paintWindow(canvas, dialog, frame);
    }
    for (const window of system) this.#paintWindow(canvas, window, frame);
    if (overlay) this.#paintWindow(canvas, overlay, frame);
    this.#paintToast(canvas, frame);
    if (this.#services.settings.isOn("nightLight")) this.#cover(canvas, "#ff960022");

    // While something moves, notify at once: a timer could be cancelled by another viewer's last frame.
    if (frame.nextChange <= frame.now) {
      this.changed.notify();
      return;
    }
    clearTimeout(this.#wakeUp);
    this.#wakeUp = setTimeout(() => this.changed.notify(), frame.nextChange - performance.now() + 1);
  }

  #paintToast(canvas: Canvas, frame: Frame): void {
    const { sizeInDp, keyboardBounds, pixelsPerDp } = this.#windowManager;
    const height = keyboardBounds ? keyboardBounds[1] / pixelsPerDp : sizeInDp.height;
    const toast = this.#services.toasts.layOut({ width: sizeInDp.width, height }, frame);
    if (!toast) return;
    canvas.save();
    canvas.globalAlpha = toast.opacity;
    this.#paintWindow(canvas, { owner: "Toast", root: toast.root }, frame);
    canvas.restore();
  }

  #paintPages(canvas: Canvas, current: ScreenWindow, frame: Frame): void {
    const { activities, profile, keyguard } = this.#services;
    const { transition } = activities;
    const paintNew = (): void => this.#paintPage(canvas, this.#windowManager.shownPage, current, frame);
    const progress = transition ? frame.progress(transition.start, profile.current.transitionMs) : 1;
    if (!transition || progress === 1 || keyguard.locked) {
      paintNew();
      return;
    }

    const { from, kind } = transition;
    const paintOld = (): void =>
      this.#paintPage(canvas, from, this.#windowManager.pageWindow(from, frame), frame);
    const opening = kind === "forward" || kind === "openApp";
    const [paintBelow, paintAbove] = opening ? [paintOld, paintNew] : [paintNew, paintOld];
    const openness = opening ? progress : 1 - progress;
    const { width, height } = this.#windowManager.sizeInDp;
    paintBelow();
    canvas.save();
    if (kind === "forward" || kind === "backward") {
      this.#cover(canvas, `rgb(0 0 0 / ${0.25 * openness})`);
      canvas.translate(width * (1 - openness), 0);
    } else {
      const scale = 0.15 + 0.85 * openness;
      canvas.translate((width * (1 - scale)) / 2, height * 0.85 * (1 - scale));
      canvas.scale(scale, scale);
      canvas.globalAlpha = Math.min(1, openness * 3);
      clipRounded(canvas, { x: 0, y: 0, width, height }, 120 * (1 - openness));
    }
    paintAbove();
    canvas.restore();
  }

  #paintPage(canvas: Canvas, page: Page, window: ScreenWindow, frame: Frame): void {
    if (page.secure) {
      this.#cover(canvas, "#000000");
      return;
    }
    if (page.onWallpaper) drawWallpaper(canvas, this.#windowManager.sizeInDp);
    else this.#cover(canvas, this.#windowManager.theme.background);
    this.#paintWindow(canvas, window, frame);
  }

  #paintWindow(canvas: Canvas, { owner, root }: ScreenWindow, frame: Frame): void {
    const { theme } = this.#windowManager;
    const { inputMethod, profile } = this.#services;
    const { cursorBlinks } = profile.current;
    paintBox(canvas, root, { frame, theme, focused: inputMethod.focused, cursorBlinks });
    if (this.#ripple?.owner === owner) paintRipple(canvas, this.#ripple.ink, frame);
  }

  #cover(canvas: Canvas, color: string): void {
    fillRounded(canvas, { x: 0, y: 0, ...this.#windowManager.sizeInDp }, 0, color);
  }
}
