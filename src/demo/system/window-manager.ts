import { densityInUse } from "../profile.ts";
import { type Dialog, dialogCard } from "../views/controls.ts";
import type { Frame } from "../views/frame.ts";
import { type PixelBounds, type Size, toPixels } from "../views/geometry.ts";
import { type Box, layOut, measure } from "../views/layout.ts";
import { darkTheme, lightTheme, type Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import type { Page } from "./app.ts";
import { clipboardPreview, previewedText, previewSize } from "./clipboard-preview.ts";
import type { Services } from "./services.ts";
import type { FloatingWindow } from "./shade.ts";
import { gestureBar, navigationBar, navigationBarHeight, statusBar, statusBarHeight } from "./system-bars.ts";

/** A rotation counts quarter turns from the natural orientation, as `Surface.ROTATION_…` does. */
export type Rotation = 0 | 1 | 2 | 3;

export interface ScreenWindow {
  /** The owner identifies the window from frame to frame. It is a page, a dialog or the name of a system window. */
  owner: object | string;
  root: Box;
}

/** These windows make up the screen at one moment. */
export interface Windows {
  page: ScreenWindow;
  dialog: ScreenWindow | undefined;
  /** These are the two system bars, with the keyboard and the shade's windows when they are shown. */
  system: ScreenWindow[];
  /** The clipboard's preview lies over the other windows. */
  overlay: ScreenWindow | undefined;
}

/** Decides which windows there are and where. */
export class WindowManager {
  /** The owner holds the phone this way. */
  heldRotation: Rotation = 0;
  readonly #services: Services;
  readonly #pressKey: (keyCode: number) => void;

  constructor(services: Services, pressKey: (keyCode: number) => void) {
    this.#services = services;
    this.#pressKey = pressKey;
  }

  get rotation(): Rotation {
    const { settings } = this.#services;
    if (this.shownPage.landscape) return 1;
    if (settings.isOn("autoRotate")) return this.heldRotation;
    return (Number(settings.get("system/user_rotation")) & 3) as Rotation;
  }

  get pixelsPerDp(): number {
    return densityInUse(this.#services.profile.current) / 160;
  }

  get sizeInPixels(): Size {
    const profile = this.#services.profile.current;
    const { width, height } = profile.sizeOverride ?? profile;
    return this.rotation % 2 === 0 ? { width, height } : { width: height, height: width };
  }

  /** Gives the lock screen, or else the page of the app in front. */
  get shownPage(): Page {
    const { keyguard, activities } = this.#services;
    return keyguard.locked ? keyguard.page : activities.foreground.page;
  }

  get sizeInDp(): Size {
    const { width, height } = this.sizeInPixels;
    return { width: width / this.pixelsPerDp, height: height / this.pixelsPerDp };
  }

  get theme(): Theme {
    return this.#services.settings.isOn("darkTheme") ? darkTheme : lightTheme;
  }

  /** Gives the keyboard's bounds while it is shown. */
  get keyboardBounds(): PixelBounds | undefined {
    const { inputMethod, keyguard } = this.#services;
    return inputMethod.shown && !keyguard.locked ? this.shownKeyboardBounds : undefined;
  }

  /** Gives the keyboard's bounds once it has slid in. They reach under the navigation bar. */
  get shownKeyboardBounds(): PixelBounds {
    const screen = this.sizeInDp;
    const height = this.#keyboardHeight + navigationBarHeight;
    return toPixels({ x: 0, y: screen.height - height, width: screen.width, height }, this.pixelsPerDp);
  }

  get #keyboardHeight(): number {
    return Math.min(236, this.sizeInDp.height * 0.42);
  }

  windows(frame: Frame): Windows {
    const { inputMethod, settings, profile, keyguard, shade } = this.#services;
    const page = this.shownPage;
    const { width, height } = this.sizeInDp;
    const strip = (owner: string, widget: Widget, y: number, stripHeight: number): ScreenWindow => ({
      owner,
      root: layOut(widget, { x: 0, y, width, height: stripHeight }, frame),
    });
    const barColor = page.onWallpaper ? "#ffffff" : this.theme.text;
    const buildBar = profile.current.navigation === "gestures" ? gestureBar : navigationBar;
    const navigation = buildBar(barColor, this.#pressKey);
    const navigationTop = height - navigationBarHeight;
    const system: ScreenWindow[] = [];
    let covered = 0;
    if (this.keyboardBounds) {
      const fullHeight = this.#keyboardHeight;
      covered = fullHeight * frame.progress(inputMethod.shownAt, profile.current.transitionMs);
      const keyboard = inputMethod.buildKeyboard(this.theme, fullHeight);
      system.push(strip("InputMethod", keyboard, navigationTop - covered, fullHeight));
      navigation.fill = this.theme.keyboard;
    }
    const status = statusBar(settings, barColor);
    status.onStroke = ({ y }) => shade.setOpen(y > 0 && !keyguard.locked);
    system.push(
      ...this.floatingWindows(frame).map(({ owner, widget, rect }) => ({
        owner,
        root: layOut(widget, rect, frame),
      })),
      strip("StatusBar", status, 0, statusBarHeight),
      strip("NavigationBar", navigation, navigationTop, navigationBarHeight),
    );
    const copied = previewedText(this.#services, frame);
    const corner = { x: 0, y: navigationTop - covered - previewSize.height, ...previewSize };
    const overlay =
      copied === null
        ? undefined
        : {
            owner: "ClipboardOverlay",
            root: layOut(clipboardPreview(this.#services, copied), corner, frame),
          };
    return {
      page: this.pageWindow(page, frame, page.keepsSize ? 0 : covered),
      dialog: this.#topDialog(page, frame),
      system,
      overlay,
    };
  }

  floatingWindows(frame: Frame): FloatingWindow[] {
    const { keyguard, shade } = this.#services;
    const { width, height } = this.sizeInDp;
    return keyguard.locked
      ? []
      : shade.windows(this.theme, { width, height: height - navigationBarHeight }, frame);
  }

  /** Lists the windows that can be touched, topmost first. A dialog blocks the page under it, and the shade both. */
  touchable(frame: Frame): ScreenWindow[] {
    const { page, dialog, system, overlay } = this.windows(frame);
    const app = this.#services.shade.isOpen ? [] : [dialog ?? page];
    return [...(overlay ? [overlay] : []), ...system.toReversed(), ...app];
  }

  pageWindow(page: Page, frame: Frame, keyboardHeight = 0): ScreenWindow {
    const decor: Widget = {
      flow: "stack",
      padding: [statusBarHeight, 0, navigationBarHeight + keyboardHeight, 0],
      children: [{ id: "android:id/content", flow: "stack", children: [page.build(this.theme)] }],
    };
    return { owner: page, root: layOut(decor, { x: 0, y: 0, ...this.sizeInDp }, frame) };
  }

  #topDialog(page: Page, frame: Frame): ScreenWindow | undefined {
    const { appErrors, keyguard } = this.#services;
    if (appErrors.shown && !keyguard.locked)
      return this.#dialogWindow(appErrors.shown.dialog, () => appErrors.dismiss(), frame);
    return page.dialog && this.#dialogWindow(page.dialog, () => (page.dialog = undefined), frame);
  }

  #dialogWindow(dialog: Dialog, dismiss: () => void, frame: Frame): ScreenWindow {
    const card = dialogCard(this.theme, dialog, dismiss);
    const screen = this.sizeInDp;
    const width = Math.min(330, screen.width - 48);
    const { height } = measure(card, width);
    const rect = { x: (screen.width - width) / 2, y: (screen.height - height) / 2, width, height };
    return { owner: dialog, root: layOut({ flow: "stack", children: [card] }, rect, frame) };
  }
}
