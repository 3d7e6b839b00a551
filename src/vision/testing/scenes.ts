import type { Bounds } from "../../core/geometry.ts";
import { arc, Drawing, portrait } from "./drawing.ts";

/** How far something that runs between two times has come, from 0 to 1. */
export function progress(ms: number, from: number, to: number) {
  return Math.max(0, Math.min(1, (ms - from) / (to - from)));
}

/** A title over rows of words. Each page number has other words. */
export function list(page: number, { scrolled = 0, size = portrait } = {}) {
  const drawing = new Drawing(size);
  for (let row = Math.floor(scrolled / 64); row * 64 - scrolled < drawing.height; row++) {
    const top = 100 + row * 64 - scrolled;
    for (let word = 0; word < 4; word++) {
      const left = 16 + word * 70 + ((row * 7 + page * 29) % 40);
      drawing.box([left, top, left + 20 + ((row * 13 + word * 17 + page * 11) % 40), top + 12], 60);
    }
  }
  return drawing.box([0, 0, drawing.width, 80], 235).box([16, 44, 90 + page * 30, 62], 30);
}

export function splash(size = portrait, background = 250) {
  const drawing = new Drawing(size, background);
  drawing.box([16, 8, 50, 18], 128);
  drawing.box([drawing.width / 2 - 54, drawing.height - 12, drawing.width / 2 + 54, drawing.height - 8], 128);
  // Android 12 and later show the app's icon in a circle of up to 192 dp.
  return drawing.disc(drawing.width / 2, drawing.height / 2, 192, 110);
}

/** Spreads from a touch at time 0, and has faded by 400 ms. */
export function ripple(
  drawing: Drawing,
  ms: number,
  [left, top, right, bottom]: Bounds = [0, 266, 411, 330],
) {
  const reach = (progress(ms, 0, 200) * (right - left)) / 2;
  const middle = (left + right) / 2;
  return drawing.box([middle - reach, top, middle + reach, bottom], 0, 0.2 * (1 - progress(ms, 250, 400)));
}

export function toggle(drawing: Drawing, on: boolean, top = 680) {
  drawing.box([356, top + 3, 390, top + 17], on ? 170 : 190);
  return drawing.disc(on ? 382 : 364, top + 10, 20, on ? 90 : 236);
}

export function spinner(drawing: Drawing, ms: number) {
  return drawing.stroke(arc(350, 450, 20, 20, ms * 0.27, ms * 0.27 + 200), 4, 90);
}

export function cursor(drawing: Drawing, ms: number, left = 340, top = 160) {
  return Math.floor(ms / 500) % 2 === 0 ? drawing.box([left, top, left + 2, top + 21], 60) : drawing;
}

/** Bands that drift across a 16:9 player. */
export function video(drawing: Drawing, ms: number, [left, top, right, bottom]: Bounds = [0, 80, 411, 311]) {
  for (let x = left; x < right; x += 24) {
    drawing.box([x, top, Math.min(right, x + 24), bottom], 128 + 100 * Math.sin(x / 50 + ms / 120));
  }
  return drawing;
}
