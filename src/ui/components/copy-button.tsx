import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/text.ts";

/** Gives whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  const last = useSignal<{ text: string; worked: boolean } | null>(null);
  async function copy(): Promise<void> {
    last.value = { text, worked: await copyText(text) };
  }
  return (
    <div class="button-row">
      <button type="button" class="small" onClick={() => void copy()}>
        {label}
      </button>
      <small aria-live="polite">
        {last.value?.text === text && t(last.value.worked ? "copy.done" : "copy.refused")}
      </small>
    </div>
  );
}
