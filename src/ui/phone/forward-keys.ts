import type { Send } from "./input-queue.ts";
import { inputForKey } from "./key-map.ts";

/** An input method has taken the key. Safari reports only this for the Enter that ends a composition. */
const composingKeyCode = 229;

/**
 * Sends what the person types or pastes in the field, and keeps the field empty. Text is read from the field and not
 * from the keys, so the browser works out dead keys, AltGr, input methods and the emoji picker.
 */
export function forwardKeys(field: HTMLTextAreaElement, send: Send, signal: AbortSignal): void {
  const isMac = navigator.userAgent.includes("Mac OS X");

  function press(event: KeyboardEvent): void {
    // oxlint-disable-next-line typescript/no-deprecated
    if (event.isComposing || event.keyCode === composingKeyCode) return;
    const input = inputForKey(event, isMac);
    if (!input) return;
    event.preventDefault();
    // Only the person's own key press brings the phone's text to the computer. A held cut would find nothing left.
    if (input.type !== "copy" || (event.isTrusted && !event.repeat)) send(input);
  }

  function type(event: InputEvent): void {
    if (!event.isComposing) flush();
  }

  function flush(): void {
    const text = field.value;
    if (text === "") return;
    field.value = "";
    send({ type: "text", text });
  }

  function paste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    send({ type: "text", text: text.replace(/\r\n?/g, "\n"), isPasted: true });
  }

  // The field's own undo would bring back text that was sent already.
  function refuseUndo(event: InputEvent): void {
    if (event.inputType.startsWith("history")) event.preventDefault();
  }

  field.addEventListener("keydown", press, { signal });
  field.addEventListener("beforeinput", refuseUndo, { signal });
  field.addEventListener("input", type, { signal });
  field.addEventListener("compositionend", flush, { signal });
  field.addEventListener("paste", paste, { signal });
  signal.addEventListener("abort", () => (field.value = ""));
}
