import type { Display } from "../system/display.ts";
import type { ScreenTiming } from "../system/screen-timing.ts";
import type { Services } from "../system/services.ts";
import type { WindowManager } from "../system/window-manager.ts";

/** These are the parts of the phone that touches and keys act on. */
export interface InputTarget extends Services {
  readonly display: Display;
  readonly timing: ScreenTiming;
  readonly windowManager: WindowManager;
  readonly appCovered: boolean;
  toggleRecents(): void;
}
