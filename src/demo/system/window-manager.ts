import { dialogCard } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import type { Size } from "../views/geometry.ts";
import { type Box, layOut, measure } from "../views/layout.ts";
import { darkTheme, lightTheme, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import type { Page, Services } from "./app.ts";
import { navigationBar, navigationBarHeight, statusBar, statusBarHeight } from "./system-bars.ts";

export interface ScreenWindow {
  /** A page, a dialog or the name of a system window: whatever identifies it from frame to frame. */
  owner: object | string;
  root: Box;
}

/** The windows that make up the screen at one moment. */
export interface Windows {
  page: ScreenWindow;
  dialog: ScreenWindow | undefined;
  /** The keyboard, when it is up, and the two bars. */
  system: ScreenWindow[];
}

/** Decides which windows there are and where. */
export class WindowManager {
  readonly #services: Services;
  readonly #pressKey: (keyCode: number) => void;

  constructor(services: Services, pressKey: (keyCode: number) => void) {
    this.#services = services;
    this.#pressKey = pressKey;
  }

  get pixelsPerDp(): number {
    return this.#services.profile.current.density / 160;
  }

  get sizeInPixels(): Size {
    const { width, height } = this.#services.profile.current;
    return { width, height };
  }

  get sizeInDp(): Size {
    const { width, height } = this.sizeInPixels;
    return { width: width / this.pixelsPerDp, height: height / this.pixelsPerDp };
  }

  get theme(): Theme {
    return this.#services.settings.isOn("darkTheme") ? darkTheme : lightTheme;
  }

  windows(frame: Frame): Windows {
    const { activities, inputMethod, settings, profile } = this.#services;
    const { page } = activities.foreground;
    const { width, height } = this.sizeInDp;
    const strip = (owner: string, widget: Widget, y: number, stripHeight: number): ScreenWindow => ({
      owner,
      root: layOut(widget, { x: 0, y, width, height: stripHeight }, frame),
    });
    const barColor = page.onWallpaper ? "#ffffff" : this.theme.text;
    const navigation = navigationBar(barColor, this.#pressKey);
    const navigationTop = height - navigationBarHeight;
    const system: ScreenWindow[] = [];
    let covered = 0;
    if (inputMethod.shown) {
      const fullHeight = Math.min(236, height * 0.42);
      covered = fullHeight * frame.progress(inputMethod.shownAt, profile.current.transitionMs);
      const keyboard = inputMethod.buildKeyboard(this.theme, fullHeight);
      system.push(strip("InputMethod", keyboard, navigationTop - covered, fullHeight));
      navigation.fill = this.theme.keyboard;
    }
    system.push(
      strip("StatusBar", statusBar(settings, barColor), 0, statusBarHeight),
      strip("NavigationBar", navigation, navigationTop, navigationBarHeight),
    );
    return { page: this.pageWindow(page, frame, covered), dialog: this.#dialogWindow(page, frame), system };
  }

  /** The windows that can be touched, topmost first. A dialog shuts off the page under it. */
  touchable(frame: Frame): ScreenWindow[] {
    const { page, dialog, system } = this.windows(frame);
    return [...system.toReversed(), dialog ?? page];
  }

  pageWindow(page: Page, frame: Frame, keyboardHeight = 0): ScreenWindow {
    const decor: Widget = {
      flow: "stack",
      padding: [statusBarHeight, 0, navigationBarHeight + keyboardHeight, 0],
      children: [{ id: "android:id/content", flow: "stack", children: [page.build(this.theme)] }],
    };
    return { owner: page, root: layOut(decor, { x: 0, y: 0, ...this.sizeInDp }, frame) };
  }

  #dialogWindow(page: Page, frame: Frame): ScreenWindow | undefined {
    if (!page.dialog) return undefined;
    const card = dialogCard(this.theme, page.dialog, () => (page.dialog = undefined));
    const screen = this.sizeInDp;
    const width = Math.min(330, screen.width - 48);
    const { height } = measure(card, width);
    const rect = { x: (screen.width - width) / 2, y: (screen.height - height) / 2, width, height };
    return { owner: page.dialog, root: layOut({ flow: "stack", children: [card] }, rect, frame) };
  }
}
