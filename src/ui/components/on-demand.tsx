import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { Loading } from "./empty.tsx";
import { Icon } from "./icon.tsx";

/**
 * A page, or a part of one, whose code and text stay out of the first screen's script.
 * A `small` part, such as a dialog, takes no room while it loads.
 */
export function onDemand<Props extends object = object>(
  load: () => Promise<FunctionComponent<Props>>,
  Frame: "main" | "div" | "small" = "main",
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  function fetchPage(): void {
    load().then(
      (page) => (loaded.value = page),
      () => (loaded.value = "failed"),
    );
  }
  function OnDemand(props: Props): JSX.Element | null {
    useLayoutEffect(fetchPage, []);
    const Page = loaded.value;
    if (typeof Page === "function") return <Page {...props} />;
    if (Frame === "small") return Page && <small role="alert">{t("app.notLoaded")}</small>;
    if (!Page) return <Loading frame={Frame} />;
    return (
      <Frame class="empty">
        <Icon name="warning" />
        <p role="alert">{t("app.notLoaded")}</p>
      </Frame>
    );
  }
  return OnDemand;
}
