import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import { draft } from "../state/draft.ts";
import { listText } from "../i18n/list-text.ts";
import { findMissingFeatures, type MissingFeatures } from "./browser-support.ts";
import { t } from "../i18n/text.ts";

/** The list that the person has read, so that a different one is shown again. */
const dismissed = draft("browserNotice");

export function BrowserNotice(): JSX.Element | null {
  const found = useSignal<MissingFeatures | null>(null);
  useEffect(() => {
    // A browser with WebUSB and these two is a recent Chromium, which has all the rest.
    if ("usb" in navigator && "any" in AbortSignal && "canParse" in URL) return;
    void findMissingFeatures().then((missing) => (found.value = missing));
  }, []);
  // An insecure origin hides the same features from any browser. The first screen names that cause.
  if (!found.value || !isSecureContext) return null;
  const { essentials, extras } = found.value;
  const isUsable = essentials.length === 0;
  if (isUsable && dismissed.value === extras.join()) return null;
  return (
    <aside
      class="callout browser-notice"
      data-tone={isUsable ? "neutral" : "bad"}
      aria-label={t("browser.title")}
    >
      <Icon name={isUsable ? "info" : "warning"} />
      <div>
        {!isUsable && <p>{t("browser.tooOld", { names: listText(essentials) })}</p>}
        {isUsable && extras.map((name) => <p key={name}>{t(`browser.${name}`)}</p>)}
        {isUsable && <p>{t("browser.rest")}</p>}
      </div>
      {isUsable && (
        <button type="button" class="link" onClick={() => (dismissed.value = extras.join())}>
          {t("browser.dismiss")}
        </button>
      )}
    </aside>
  );
}
