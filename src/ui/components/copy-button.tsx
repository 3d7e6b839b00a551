import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/text.ts";

export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  const last = useSignal<{ text: string; worked: boolean } | null>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, worked: true };
    } catch {
      last.value = { text, worked: false };
    }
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
