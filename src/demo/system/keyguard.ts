import { Notifier } from "../io/waiting.ts";
import { column, icon, label } from "../views/controls.ts";
import { white } from "../views/theme.ts";
import type { Page } from "./app.ts";

/** Simulates the lock screen. Only a fingerprint unlocks it, so no injected input can. */
export class Keyguard {
  readonly changed = new Notifier();
  readonly page: Page = {
    activity: "",
    onWallpaper: true,
    build: () =>
      column(
        [
          { ...icon("lock", white, 56), id: "lock_icon", description: "Device locked" },
          label(
            "Unlock with your fingerprint",
            { size: 18, color: white },
            { id: "keyguard_indication_text" },
          ),
        ],
        { id: "notification_panel", align: "center", padding: [96, 0], gap: 20 },
      ),
  };
  #locked = false;

  get locked(): boolean {
    return this.#locked;
  }

  setLocked(locked: boolean): void {
    this.#locked = locked;
    this.changed.notify();
  }
}
