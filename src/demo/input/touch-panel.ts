import { Notifier } from "../io/waiting.ts";
import type { Point, Size } from "../views/geometry.ts";
import type { InputDispatcher } from "./input-dispatcher.ts";
import type { InputTarget } from "./input-target.ts";

const unitsPerPixel = 10;

/** Simulates the touch hardware. It sees only the user's finger, because injected events enter above the kernel. */
export class TouchPanel {
  readonly touched = new Notifier();
  /** This counts the `getevent` processes that read the panel. */
  watchers = 0;
  readonly #phone: InputTarget & { input: InputDispatcher };
  #contact = { trackingId: 0xa0, x: 0, y: 0 };

  constructor(phone: InputTarget & { input: InputDispatcher }) {
    this.#phone = phone;
  }

  /** Gives the largest coordinates that the panel reports. */
  get range(): Size {
    const { width, height } = this.#phone.profile.current;
    return { width: width * unitsPerPixel - 1, height: height * unitsPerPixel - 1 };
  }

  /** Gives the latest contact, in the panel's own units and orientation. */
  get contact(): Point & { trackingId: number } {
    return this.#contact;
  }

  tap(pixel: Point): void {
    const { windowManager, input } = this.#phone;
    const { width, height } = windowManager.sizeInPixels;
    const across = pixel.x / width;
    const down = pixel.y / height;
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) {
      throw new Error(`(${pixel.x}, ${pixel.y}) is not on the ${width}x${height} screen.`);
    }
    const byRotation = [
      [across, down],
      [1 - down, across],
      [1 - across, 1 - down],
      [down, 1 - across],
    ] as const;
    const [x, y] = byRotation[windowManager.rotation];
    this.#contact = {
      trackingId: this.#contact.trackingId + 1,
      x: Math.round(x * this.range.width),
      y: Math.round(y * this.range.height),
    };
    this.touched.notify();
    input.touch("finger", "down", pixel);
    input.touch("finger", "up", pixel);
  }
}
