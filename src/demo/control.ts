import type { Daemon } from "./adbd/daemon.ts";
import type { SketchState } from "./apps/sketch.ts";
import type { StoreState } from "./apps/store/model.ts";
import { type Legible, readLegible } from "./legible.ts";
import type { Profile } from "./profile.ts";
import { readUserData, type UserData } from "./suite-control.ts";
import { fullClassName } from "./system/app.ts";
import type { Clip } from "./system/clipboard.ts";
import { previewedText } from "./system/clipboard-preview.ts";
import type { InputRecord } from "./input/input-dispatcher.ts";
import type { Phone } from "./system/phone.ts";
import type { Timing } from "./system/screen-timing.ts";
import type { Rotation } from "./system/window-manager.ts";
import { Frame } from "./views/frame.ts";
import { type PixelBounds, type Size, toPixels } from "./views/geometry.ts";
import { allBoxes } from "./views/layout.ts";
import { isNamed } from "./views/widget.ts";
import type { PhonePort } from "./usb/port.ts";
import type { Fix } from "./system/location.ts";

export interface DemoState extends UserData {
  /** The activity is a full class name. */
  foreground: { package: string; activity: string };
  /** This is the text of `clip`. */
  clipboard: string | null;
  clip: Clip | null;
  keyboardShown: boolean;
  /** This is null when no field has the focus. */
  focusedText: string | null;
  /** This is the title of the open dialog. */
  dialog: string | null;
  screenOn: boolean;
  plugged: boolean;
  usbClaimed: boolean;
  authorizationPending: boolean;
  authorizedKeys: number;
  scrcpyRunning: boolean;
  rotation: Rotation;
  /** This is the system setting `user_rotation`, to which the screen is locked while auto-rotate is off. */
  userRotation: string | null;
  shadeOpen: boolean;
  notifications: string[];
  /** This is the text of the toast that shows now. */
  toast: string | null;
  locked: boolean;
  /** This is the global setting `stay_on_while_plugged_in`, or null once it has been deleted. */
  stayOn: string | null;
  /** This is the id of the selected keyboard. */
  inputMethod: string;
  treeReaderRunning: boolean;
  /** This counts the requests that resident tree readers have got. */
  treeReads: number;
  dumpsRunning: number;
  /** This includes a dump that was killed for overlapping another. */
  maxConcurrentDumps: number;
  /** A dump can be killed by another dump, by a closed socket or by the profile. */
  dumpsKilled: number;
  /** These are the names in /data/local/tmp. */
  tmpFiles: string[];
  clipboardPreview: string | null;
  /** This holds the text of each clip that scrcpy or Tapline's clipboard helper asked to set. */
  clipboardWrites: string[];
  /** The foreground app runs as this Android user. */
  user: number;
  /** This lists each `pm clear` that succeeded. */
  cleared: { package: string; user: number }[];
  /** By package, these are the permissions that each app which asks for any has been granted. */
  permissions: Record<string, string[]>;
  /** This is what GPS gives while a test provider stands in for it. */
  mockLocation: Fix | null;
  /** This counts how many `getevent` processes would see a touch. */
  touchWatchers: number;
  sketch: SketchState;
  store: StoreState;
}

/** All values are in screen pixels. `x` and `y` give the centre. */
export interface Located {
  x: number;
  y: number;
  bounds: PixelBounds;
  screen: Size;
}

/** Lets a test control the phone directly, without ADB. All arguments and results are plain JSON. */
export interface DemoControl {
  state(): DemoState;
  inputLog(): InputRecord[];
  commandLog(): string[][];
  /** The messages that `logcat` would show, from all its buffers. */
  systemLog(): string[];
  timing(): Timing;
  locate(label: string): Located | null;
  legible(): Legible;
  unplug(): void;
  plug(): void;
  configure(change: Partial<Profile>): void;
  profile(): Profile;
  forgetKeys(): void;
  rotate(rotation: Rotation): void;
  lock(): void;
  unlock(): void;
  sleep(): void;
  wake(): void;
  /** Taps as the user's finger does, at a point in screen pixels. */
  touch(x: number, y: number): void;
  setClipboard(clip: Clip | string | null): void;
  /** Posts a notification, which shows over the app for 5 s. */
  notify(text: string): void;
  /** Shows a toast for 2 s. */
  toast(text: string): void;
  /** Shows another app's floating window, until it is tapped. */
  showChatHead(): void;
  killScrcpy(): void;
  killTreeReader(): void;
  killClipboardHelper(): void;
  crash(): void;
  hang(): void;
  open(packageOrAction: string): void;
}

export function createControl(phone: Phone, daemon: Daemon, port: PhonePort): DemoControl {
  return {
    state: () => structuredClone(readState(phone, daemon, port)),
    inputLog: () => structuredClone(phone.input.log),
    systemLog: () => phone.log.lines.map(({ text }) => text),
    commandLog: () => structuredClone(daemon.shell.log),
    timing: () => phone.timing.read(),
    locate: (label) => locate(phone, label),
    legible: () => readLegible(phone),
    unplug: () => port.unplug(),
    plug: () => port.plug(),
    configure: (change) => phone.profile.update(change),
    profile: () => structuredClone(phone.profile.current),
    forgetKeys: () => daemon.keys.forgetAll(),
    rotate: (rotation) => phone.rotate(rotation),
    lock: () => phone.keyguard.setLocked(true),
    unlock: () => phone.keyguard.setLocked(false),
    sleep: () => phone.display.setAwake(false),
    wake: () => phone.display.setAwake(true),
    touch: (x, y) => phone.touchPanel.tap({ x, y }),
    setClipboard: (clip) => phone.clipboard.set(clip),
    notify: (text) => phone.shade.notify(text),
    toast: (text) => phone.toasts.show(text),
    showChatHead: () => phone.shade.setChatHead(true),
    killScrcpy: () => phone.scrcpyServers.forEach((server) => server.abort()),
    killTreeReader: () => phone.treeReaders.forEach((reader) => reader.abort()),
    killClipboardHelper: () => phone.clipboardHelpers.forEach((helper) => helper.abort()),
    crash: () => phone.appErrors.crash(),
    hang: () => phone.appErrors.hang(),
    open: (packageOrAction) => phone.open(packageOrAction),
  };
}

function readState(phone: Phone, daemon: Daemon, port: PhonePort): DemoState {
  const { task, page } = phone.activities.foreground;
  return {
    ...readUserData(phone),
    foreground: { package: task.app.package, activity: fullClassName(task.app.package, page.activity) },
    clipboard: phone.clipboard.text,
    clip: phone.clipboard.clip,
    keyboardShown: phone.inputMethod.shown,
    focusedText: phone.inputMethod.focused?.text ?? null,
    dialog: (phone.appErrors.shown?.dialog ?? page.dialog)?.title ?? null,
    screenOn: phone.display.awake,
    plugged: port.plugged,
    usbClaimed: port.usbClaimed,
    authorizationPending: daemon.prompts.size > 0,
    authorizedKeys: daemon.keys.size,
    scrcpyRunning: phone.scrcpyServers.size > 0,
    rotation: phone.windowManager.rotation,
    userRotation: phone.settings.get("system/user_rotation") ?? null,
    shadeOpen: phone.shade.isOpen,
    notifications: phone.shade.notifications,
    toast: phone.toasts.shown,
    locked: phone.keyguard.locked,
    stayOn: phone.settings.get("global/stay_on_while_plugged_in") ?? null,
    inputMethod: phone.keyboards.current,
    treeReaderRunning: phone.treeReaders.size > 0,
    treeReads: phone.automation.reads,
    dumpsRunning: phone.automation.dumps,
    maxConcurrentDumps: phone.automation.maxConcurrent,
    dumpsKilled: phone.automation.killed,
    tmpFiles: phone.files.list("/data/local/tmp"),
    clipboardPreview: previewedText(phone, new Frame()),
    clipboardWrites: phone.clipboard.shellWrites,
    user: phone.users.userOf(task.app.package),
    cleared: phone.users.cleared,
    permissions: Object.fromEntries(
      phone.packages.apps.flatMap((app) =>
        app.permissions ? [[app.package, [...app.permissions.granted]]] : [],
      ),
    ),
    mockLocation: phone.location.fix ?? null,
    touchWatchers: phone.touchPanel.watchers,
    sketch: phone.dataOf("sketch").state(),
    store: phone.store.state(phone.activities),
  };
}

/** Looks in the app's window first, then in the keyboard, the bars and the clipboard's preview. */
export function locate({ windowManager, display }: Phone, label: string): Located | null {
  const box = windowManager
    .touchable(new Frame())
    .toReversed()
    .flatMap(({ root }) => allBoxes(root))
    .find(({ widget }) => isNamed(widget, label));
  if (!box || !display.awake) return null;
  const bounds = toPixels(box.visible, windowManager.pixelsPerDp);
  const [left, top, right, bottom] = bounds;
  return { x: (left + right) >> 1, y: (top + bottom) >> 1, bounds, screen: windowManager.sizeInPixels };
}
