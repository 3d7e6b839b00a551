import type { Position } from "../../core/geometry.ts";
import { forwardKeys } from "./forward-keys.ts";
import type { Send } from "./input-queue.ts";

/** One notch of the wheel in each `deltaMode`: pixels, lines, pages. */
const notchSizes = [100, 3, 1];

/** Sends the person's pointer and wheel on the canvas, and keys in the field, to the phone. Returns a function that stops this. */
export function forwardInput(canvas: HTMLCanvasElement, field: HTMLTextAreaElement, send: Send): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let finger: { pointerId: number; at: Position } | null = null;

  function press(event: PointerEvent): void {
    if (finger || event.button !== 0) return;
    // On a touch screen, every tap would otherwise open that screen's own keyboard.
    field.inputMode = event.pointerType === "touch" ? "none" : "text";
    // This ends a composition, whose text must arrive before the tap moves the cursor.
    field.blur();
    canvas.setPointerCapture(event.pointerId);
    finger = { pointerId: event.pointerId, at: positionOn(canvas, event) };
    field.focus({ preventScroll: true });
    send({ type: "down", at: finger.at });
  }

  function drag(event: PointerEvent): void {
    if (finger?.pointerId !== event.pointerId) return;
    finger.at = positionOn(canvas, event);
    send({ type: "move", at: finger.at });
  }

  // However the gesture ends, the phone must not be left with a finger down.
  function lift(event?: PointerEvent): void {
    if (!finger || (event && event.pointerId !== finger.pointerId)) return;
    send({ type: "up", at: finger.at });
    finger = null;
  }

  function scroll(event: WheelEvent): void {
    if (event.ctrlKey) return; // The browser's zoom.
    event.preventDefault();
    const notch = notchSizes[event.deltaMode] ?? 1;
    const at = positionOn(canvas, event);
    send({ type: "wheel", at, notchesRight: event.deltaX / notch, notchesDown: event.deltaY / notch });
  }

  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", drag, options);
  canvas.addEventListener("pointerup", lift, options);
  canvas.addEventListener("lostpointercapture", lift, options);
  canvas.addEventListener("wheel", scroll, options);
  // An input method works only in a field, so the keys go there.
  canvas.addEventListener("focus", () => field.focus({ preventScroll: true }), options);
  forwardKeys(field, send, listening.signal);

  return () => {
    lift();
    listening.abort();
  };
}

/** A captured pointer may be outside the canvas; the finger then stays on its edge. */
function positionOn(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Position {
  const box = canvas.getBoundingClientRect();
  const within = { width: Math.round(box.width), height: Math.round(box.height) };
  const clamp = (offset: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset)));
  return { x: clamp(clientX - box.left, within.width), y: clamp(clientY - box.top, within.height), within };
}
