import type { Widget } from "../views/widget.ts";
import type { Services } from "./services.ts";
import type { WindowManager } from "./window-manager.ts";

export interface Timing {
  /** The video last captured a changed screen at this time, in milliseconds since the epoch. */
  frameChangedAt: number;
  /** This counts touches and keys that arrived during a transition or a fling, or while a page was loading. */
  earlyInputs: number;
}

/** Measures, on the phone's side, how well a client waits for the screen. */
export class ScreenTiming {
  readonly #services: Services;
  readonly #windowManager: WindowManager;
  readonly #timing: Timing = { frameChangedAt: 0, earlyInputs: 0 };

  constructor(services: Services, windowManager: WindowManager) {
    this.#services = services;
    this.#windowManager = windowManager;
  }

  read(): Timing {
    return { ...this.#timing };
  }

  noteChangedFrame(): void {
    this.#timing.frameChangedAt = performance.timeOrigin + performance.now();
  }

  noteInput(): void {
    if (this.#isUnfinished()) this.#timing.earlyInputs++;
  }

  #isUnfinished(): boolean {
    const { activities, profile } = this.#services;
    const { shownPage, theme } = this.#windowManager;
    const transitionEnd = (activities.transition?.start ?? -Infinity) + profile.current.transitionMs;
    return (
      performance.now() < transitionEnd ||
      shownPage.isLoading?.() === true ||
      hasFling(shownPage.build(theme))
    );
  }
}

function hasFling({ scroller, children = [] }: Widget): boolean {
  return scroller?.flinging === true || children.some(hasFling);
}
