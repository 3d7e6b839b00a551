import type { PersonInput } from "../../core/device.ts";
import type { Position } from "../../core/geometry.ts";
import type { KeyName } from "../../core/keys.ts";
import type { Send } from "./input-queue.ts";

/** Tab is left out: it is how a keyboard user leaves the screen. */
const namedKeys: Partial<Record<string, KeyName>> = {
  Escape: "back",
  Enter: "enter",
  Backspace: "delete",
  Delete: "forward_delete",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "move_home",
  End: "move_end",
  PageUp: "page_up",
  PageDown: "page_down",
};

/** One notch of the wheel in each `deltaMode`: pixels, lines, pages. */
const notchSizes = [100, 3, 1];

/** Sends the person's pointer, wheel, keys and paste on the canvas to the phone. Returns a function that stops this. */
export function forwardInput(canvas: HTMLCanvasElement, send: Send): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  let finger: { pointerId: number; at: Position } | null = null;

  function press(event: PointerEvent): void {
    if (finger || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    finger = { pointerId: event.pointerId, at: positionOn(canvas, event) };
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

  function type(event: KeyboardEvent): void {
    const input = inputForKey(event);
    if (!input) return;
    event.preventDefault();
    send(input);
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (document.activeElement !== canvas || !text) return;
    event.preventDefault();
    send({ type: "text", text });
  }

  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", drag, options);
  canvas.addEventListener("pointerup", lift, options);
  canvas.addEventListener("lostpointercapture", lift, options);
  canvas.addEventListener("wheel", scroll, options);
  canvas.addEventListener("keydown", type, options);
  // A paste goes to where the selection is, and a canvas cannot hold one.
  document.addEventListener("paste", paste, options);

  return () => {
    lift();
    listening.abort();
  };
}

function inputForKey(event: KeyboardEvent): PersonInput | null {
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return null;
  const key = namedKeys[event.key];
  if (key) return event.altKey ? null : { type: "key", key };
  return Array.from(event.key).length === 1 ? { type: "text", text: event.key } : null;
}

/** A captured pointer may be outside the canvas; the finger then stays on its edge. */
function positionOn(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Position {
  const box = canvas.getBoundingClientRect();
  const within = { width: Math.round(box.width), height: Math.round(box.height) };
  const clamp = (offset: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset)));
  return { x: clamp(clientX - box.left, within.width), y: clamp(clientY - box.top, within.height), within };
}
