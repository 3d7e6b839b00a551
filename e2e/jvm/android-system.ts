import type { Size } from "../../src/core/geometry.ts";
import { Notifier } from "../../src/demo/io/waiting.ts";
import { JavaException } from "./host.ts";

// The values of Android's constants, in KeyEvent, MotionEvent and InputDevice.
const actions = ["down", "up", "move", "cancel", "outside", "pointer down", "pointer up", "hover", "scroll"];
const tools = ["unknown", "finger", "stylus", "mouse"];
const sources: Record<number, string> = { 0x1002: "touchscreen", 0x2002: "mouse" };

const itemFields = ["text", "html", "uri", "intentUri"] as const;

export type ClipItem = Partial<Record<(typeof itemFields)[number], string>>;
export type InjectedEvent = Record<string, string | number | undefined>;

/** The state behind the stubs that scrcpy's server and the clipboard helper call. */
export class AndroidSystem {
  readonly injected: InjectedEvent[] = [];
  display: Size = { width: 1080, height: 2400 };
  isScreenOn = true;
  /** A string is a clip of plain text. */
  clipboard: string | ClipItem[] | null = null;
  refusesClipboard = false;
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
    getPrimaryClip: () => {
      const items = typeof this.clipboard === "string" ? [{ text: this.clipboard }] : (this.clipboard ?? []);
      if (this.refusesClipboard)
        throw new JavaException("java.lang.SecurityException", JSON.stringify(items));
      return items.flatMap((item: ClipItem) => itemFields.map((name) => item[name] ?? "{null}"));
    },
    setPrimaryClip: (...fields: (string | null)[]) => {
      if (this.refusesClipboard) throw new JavaException("java.lang.SecurityException", fields.join());
      const items: ClipItem[] = [];
      for (const [at, field] of fields.entries())
        if (field !== null)
          (items[Math.floor(at / itemFields.length)] ??= {})[itemFields[at % itemFields.length]!] = field;
      this.clipboard = fields.slice(1).every((field) => field === null) ? fields[0]! : items;
    },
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
