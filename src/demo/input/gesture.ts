import { offsetAt } from "../views/field-view.ts";
import { contains, type Point } from "../views/geometry.ts";
import { type Box, boxesAt } from "../views/layout.ts";
import type { Ripple } from "../views/paint.ts";
import type { Scroller } from "../views/scroller.ts";
import { isClickable, type Widget } from "../views/widget.ts";
import type { ScreenWindow } from "../system/window-manager.ts";
import type { InputTarget } from "./input-target.ts";

type Axis = keyof Point;

/** These give, in dp, how far a finger may move during a tap, and how far apart the taps of a double tap may be. */
export const touchSlop = 8;
const doubleTapSlop = 100;
const doubleTapMs = 300;
/** A drag this long, in dp, is a stroke: a glide over the keys, or a pull on a system bar. */
const strokeSlop = 24;
/** A fling's speed comes from the last stretch of the drag, and is nil if the finger had stopped. */
const velocityWindowMs = 100;
const stoppedAfterMs = 40;

/** Remembers the last tap, to tell whether the next touch makes it a double one. */
export class TapHistory {
  #last: (Point & { time: number }) | undefined;

  record(point: Point): void {
    this.#last = { ...point, time: performance.now() };
  }

  /** A tap is the first half of one double tap at most. */
  completesDoubleTap({ x, y }: Point): boolean {
    const last = this.#last;
    this.#last = undefined;
    if (!last) return false;
    return performance.now() - last.time <= doubleTapMs && Math.hypot(x - last.x, y - last.y) < doubleTapSlop;
  }
}

/** Tracks one finger from down to up, in dp. It becomes a tap, a long press, or a drag that may end in a fling. */
export class Gesture {
  readonly #phone: InputTarget;
  readonly #taps: TapHistory;
  readonly #origin: Point;
  readonly #boxes: Box[];
  readonly #isSecondTap: boolean;
  readonly #ripple: Ripple | undefined;
  readonly #longPress: ReturnType<typeof setTimeout> | undefined;
  #pressed: Box | undefined;
  #trail: (Point & { time: number })[];
  #sliding: Box | undefined;
  #onStroke: Widget["onStroke"];
  #drag: { scroller: Scroller; axis: Axis } | undefined;

  constructor(window: ScreenWindow, origin: Point, phone: InputTarget, taps: TapHistory) {
    this.#phone = phone;
    this.#taps = taps;
    this.#origin = origin;
    this.#trail = [{ ...origin, time: performance.now() }];
    this.#boxes = boxesAt(window.root, origin);
    this.#isSecondTap = taps.completesDoubleTap(origin);
    const moving = this.#boxes.find(({ widget }) => widget.scroller?.flinging);
    if (moving) {
      // A touch on a moving list only stops it.
      moving.widget.scroller?.scrollBy(0);
      return;
    }
    const target = this.#boxes.find(({ widget }) => isClickable(widget));
    if (!target || target.widget.disabled) return;
    this.#pressed = target;
    const { field, onLongPress, noRipple } = target.widget;
    if (field) return;
    this.#ripple = { box: target, origin, pressedAt: performance.now(), releasedAt: undefined };
    if (!noRipple) phone.display.showRipple(window.owner, this.#ripple);
    if (!onLongPress) return;
    const longPressMs = phone.profile.current.apiLevel >= 31 ? 400 : 500;
    this.#longPress = setTimeout(() => {
      onLongPress();
      this.cancel();
    }, longPressMs);
  }

  move(point: Point): void {
    const time = performance.now();
    const previous = this.#trail.at(-1) ?? point;
    this.#trail = [
      ...this.#trail.filter((sample) => time - sample.time < velocityWindowMs),
      { ...point, time },
    ];
    if (this.#drag) {
      this.#scroll(previous[this.#drag.axis] - point[this.#drag.axis]);
      return;
    }
    if (this.#becomesStroke(point) || this.#slideTo(point)) return;
    for (const axis of ["y", "x"] as const) {
      const distance = this.#origin[axis] - point[axis];
      const scroller = scrollerAmong(this.#boxes, axis);
      if (!scroller || Math.abs(distance) <= touchSlop) continue;
      this.#drag = { scroller, axis };
      this.cancel();
      this.#scroll(distance - Math.sign(distance) * touchSlop);
      return;
    }
    if (this.#pressed && !contains(this.#pressed.visible, point)) this.cancel();
  }

  lift(point: Point): void {
    const pressed = this.#pressed;
    this.#sliding?.widget.slide?.release(this.#sliding.rect.width);
    this.cancel();
    if (this.#drag) this.#drag.scroller.fling(this.#velocity(this.#drag.axis));
    else if (this.#onStroke) this.#onStroke({ x: point.x - this.#origin.x, y: point.y - this.#origin.y });
    else if (pressed) this.#tap(pressed, point);
    else return;
    this.#phone.display.changed.notify();
  }

  /** Releases the pressed widget without tapping it. */
  cancel(): void {
    clearTimeout(this.#longPress);
    this.#pressed = undefined;
    if (this.#sliding) {
      this.#sliding.widget.slide?.dragTo(0, this.#sliding.rect.width);
      this.#phone.display.changed.notify();
    }
    if (!this.#ripple || this.#ripple.releasedAt !== undefined) return;
    this.#ripple.releasedAt = performance.now();
    this.#phone.display.changed.notify();
  }

  #becomesStroke({ x, y }: Point): boolean {
    if (Math.hypot(x - this.#origin.x, y - this.#origin.y) > strokeSlop)
      this.#onStroke ??= this.#boxes.find(({ widget }) => widget.onStroke)?.widget.onStroke;
    if (this.#onStroke) this.cancel();
    return this.#onStroke !== undefined;
  }

  /** Returns whether a slide has taken the gesture. */
  #slideTo({ x, y }: Point): boolean {
    const across = x - this.#origin.x;
    if (!this.#sliding && Math.abs(across) > Math.max(touchSlop, Math.abs(y - this.#origin.y))) {
      const box = this.#boxes.find(({ widget }) => widget.slide);
      if (box) this.cancel();
      this.#sliding = box;
    }
    if (!this.#sliding) return false;
    this.#sliding.widget.slide?.dragTo(across, this.#sliding.rect.width);
    this.#phone.display.changed.notify();
    return true;
  }

  #tap(box: Box, point: Point): void {
    const { field, style, onTap, onDoubleTap } = box.widget;
    if (field && style) {
      field.moveTo(offsetAt(box, field, style, point));
      this.#phone.inputMethod.focus(field);
    }
    onTap?.();
    if (!onDoubleTap) return;
    if (this.#isSecondTap) onDoubleTap();
    else this.#taps.record(point);
  }

  #scroll(distance: number): void {
    this.#drag?.scroller.scrollBy(distance);
    this.#phone.display.changed.notify();
  }

  #velocity(axis: Axis): number {
    const first = this.#trail[0];
    const last = this.#trail.at(-1);
    if (!first || !last || last.time === first.time) return 0;
    if (performance.now() - last.time > stoppedAfterMs) return 0;
    return (first[axis] - last[axis]) / (last.time - first.time);
  }
}

export function scrollerAmong(boxes: Box[], axis: Axis): Scroller | undefined {
  return boxes.find(({ widget }) => widget.scroller?.canScroll && (widget.flow === "row") === (axis === "x"))
    ?.widget.scroller;
}
