import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text/text.ts";
import { Spinner } from "./icon.tsx";

/** A page, or a part of one, whose code and text stay out of the first screen's script. */
export function onDemand(
  load: () => Promise<FunctionComponent>,
  Frame: "main" | "div" = "main",
): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed" | null>(null);
  return function OnDemand(): JSX.Element {
    useEffect(() => {
      load().then(
        (page) => (loaded.value = page),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Page = loaded.value;
    if (typeof Page === "function") return <Page />;
    return <Frame class="empty">{Page ? <p role="alert">{t("app.notLoaded")}</p> : <Spinner />}</Frame>;
  };
}
