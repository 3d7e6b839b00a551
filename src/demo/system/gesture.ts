import { offsetAt } from "../views/field-view.ts";
import { contains, type Point } from "../views/geometry.ts";
import { type Box, boxesAt } from "../views/layout.ts";
import type { Ripple } from "../views/paint.ts";
import type { Scroller } from "../views/scroller.ts";
import type { Display } from "./display.ts";
import type { InputMethod } from "./input-method.ts";
import type { ScreenWindow } from "./window-manager.ts";

/** How far a finger may wander and still tap, in dp. */
const touchSlop = 8;
/** A fling's speed comes from the last stretch of the drag, and is nil if the finger had stopped. */
const velocityWindowMs = 100;
const stoppedAfterMs = 40;

/** One finger from down to up, in dp: a tap, or a drag that may end in a fling. */
export class Gesture {
  readonly #display: Display;
  readonly #inputMethod: InputMethod;
  readonly #origin: Point;
  readonly #scroller: Scroller | undefined;
  readonly #ripple: Ripple | undefined;
  #pressed: Box | undefined;
  #trail: { y: number; time: number }[];
  #dragging = false;

  constructor(window: ScreenWindow, origin: Point, display: Display, inputMethod: InputMethod) {
    this.#display = display;
    this.#inputMethod = inputMethod;
    this.#origin = origin;
    this.#trail = [{ y: origin.y, time: performance.now() }];
    const boxes = boxesAt(window.root, origin);
    this.#scroller = scrollerAmong(boxes);
    if (this.#scroller?.flinging) {
      // A touch on a moving list only stops it.
      this.#scroller.scrollBy(0);
      return;
    }
    const target = boxes.find(({ widget }) => widget.onTap ?? widget.field);
    if (!target || target.widget.disabled) return;
    this.#pressed = target;
    if (target.widget.field) return;
    this.#ripple = { box: target, origin, pressedAt: performance.now(), releasedAt: undefined };
    display.showRipple(window.owner, this.#ripple);
  }

  move(point: Point): void {
    const time = performance.now();
    const previousY = this.#trail.at(-1)?.y ?? point.y;
    this.#trail = [
      ...this.#trail.filter((sample) => time - sample.time < velocityWindowMs),
      { y: point.y, time },
    ];
    if (this.#dragging) {
      this.#scroll(previousY - point.y);
      return;
    }
    const distance = this.#origin.y - point.y;
    if (this.#scroller && Math.abs(distance) > touchSlop) {
      this.#dragging = true;
      this.cancel();
      this.#scroll(distance - Math.sign(distance) * touchSlop);
    } else if (this.#pressed && !contains(this.#pressed.visible, point)) this.cancel();
  }

  lift(point: Point): void {
    const pressed = this.#pressed;
    this.cancel();
    if (this.#dragging) this.#scroller?.fling(this.#velocity());
    else if (pressed) this.#tap(pressed, point);
    else return;
    this.#display.changed.notify();
  }

  /** Lets go of the pressed widget without tapping it. */
  cancel(): void {
    this.#pressed = undefined;
    if (!this.#ripple || this.#ripple.releasedAt !== undefined) return;
    this.#ripple.releasedAt = performance.now();
    this.#display.changed.notify();
  }

  #tap(box: Box, point: Point): void {
    const { field, style, onTap } = box.widget;
    if (field && style) {
      field.moveTo(offsetAt(box, field, style, point));
      this.#inputMethod.focus(field);
    }
    onTap?.();
  }

  #scroll(distance: number): void {
    this.#scroller?.scrollBy(distance);
    this.#display.changed.notify();
  }

  #velocity(): number {
    const [first, last] = [this.#trail[0], this.#trail.at(-1)];
    if (!first || !last || last.time === first.time) return 0;
    return performance.now() - last.time > stoppedAfterMs ? 0 : (first.y - last.y) / (last.time - first.time);
  }
}

export function scrollerAmong(boxes: Box[]): Scroller | undefined {
  return boxes.find(({ widget }) => widget.scroller?.canScroll)?.widget.scroller;
}
