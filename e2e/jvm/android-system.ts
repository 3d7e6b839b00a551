import type { Size } from "../../src/core/geometry.ts";
import { Notifier } from "../../src/demo/io/waiting.ts";
import { JavaException } from "./host.ts";

// The values of Android's constants, in KeyEvent, MotionEvent and InputDevice.
const actions = ["down", "up", "move", "cancel", "outside", "pointer down", "pointer up", "hover", "scroll"];
const tools = ["unknown", "finger", "stylus", "mouse"];
const sources: Record<number, string> = { 0x1002: "touchscreen", 0x2002: "mouse" };

export type InjectedEvent = Record<string, string | number | undefined>;

/** The state behind the stubs that scrcpy's server calls. */
export class AndroidSystem {
  readonly injected: InjectedEvent[] = [];
  display: Size = { width: 1080, height: 2400 };
  isScreenOn = true;
  clipboard: string | null = null;
  /** As on a Xiaomi without "USB debugging (Security settings)". */
  refusesInjection = false;
  apps: { package: string; label: string; isSystem?: boolean }[] = [];
  #unreportedRotations = 0;
  readonly #rotated = new Notifier();

  readonly services = {
    isInteractive: () => [this.isScreenOn],
    getDisplaySize: () => [this.display.width, this.display.height],
    awaitRotation: async () => {
      while (this.#unreportedRotations === 0) await this.#rotated.next();
      this.#unreportedRotations--;
    },
    getPrimaryClip: () => (this.clipboard === null ? [] : [this.clipboard]),
    setPrimaryClip: (text: string) => void (this.clipboard = text),
    getInstalledApplications: () =>
      this.apps.flatMap((app) => [app.package, app.label, app.isSystem ? 1 : 0]),
    injectCharacter: (character: string) => this.#inject({ character }),
    injectKey: (action: number, keyCode: number, metaState: number) =>
      this.#inject({ action: actions[action], keyCode, metaState }),
    injectMotion: (action: number, source: number, tool: number, ...rest: number[]) => {
      const [pointers, buttons, x, y, pressure, scrollRight, scrollUp] = rest;
      const kind = { action: actions[action & 0xff], source: sources[source], tool: tools[tool] };
      const axes = kind.action === "scroll" ? { scrollRight, scrollUp } : { pressure };
      this.#inject({ ...kind, pointers, buttons, x, y, ...axes });
    },
  };

  rotate() {
    this.display = { width: this.display.height, height: this.display.width };
    this.#unreportedRotations++;
    this.#rotated.notify();
  }

  #inject(event: InjectedEvent) {
    if (this.refusesInjection) {
      const message = "Injecting input events requires the caller to have the INJECT_EVENTS permission.";
      throw new JavaException("java.lang.SecurityException", message);
    }
    this.injected.push(event);
  }
}
