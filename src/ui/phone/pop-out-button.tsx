import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { IconButton } from "../components/button.tsx";
import { t } from "../i18n/text.ts";
import { showIn } from "../wall/pop-out.tsx";

/** The DOM's types leave out that `window` is null while there is none. */
type PictureInPicture = Omit<DocumentPictureInPicture, "window"> & { window: Window | null };

export function PopOutButton({ phone }: { phone: DeviceInfo }): JSX.Element {
  const problem = useSignal<"popOut.absent" | "popOut.refused" | null>(null);

  async function popOut(): Promise<void> {
    const windows = window.documentPictureInPicture as PictureInPicture | undefined;
    problem.value = windows ? null : "popOut.absent";
    if (!windows) return;
    try {
      // A tab has one such window. It is asked for first, while the click still counts.
      const host = windows.window ?? (await windows.requestWindow({ width: 280, height: 640 }));
      showIn(host.window, phone);
    } catch {
      windows.window?.close();
      problem.value = "popOut.refused";
    }
  }

  return (
    <span class="pop-out-button">
      <IconButton
        icon="popOut"
        label={t("popOut.open")}
        onClick={() => void popOut()}
        onBlur={() => (problem.value = null)}
      />
      {problem.value && <small role="alert">{t(problem.value)}</small>}
    </span>
  );
}
