import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { Loading } from "../components/empty.tsx";
import { Icon } from "../components/icon.tsx";

/** Loads a page's code when the page is first shown. */
export function lazyPage(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed" | null>(null);
  function fetchPage(): void {
    load().then(
      (page) => (loaded.value = page),
      () => (loaded.value = "failed"),
    );
  }
  return function LazyPage(): JSX.Element {
    useLayoutEffect(fetchPage, []);
    const Page = loaded.value;
    if (typeof Page === "function") return <Page />;
    if (!Page) return <Loading frame="main" />;
    return (
      <main class="empty">
        <Icon name="warning" />
        <p role="alert">{t("app.notLoaded")}</p>
      </main>
    );
  };
}
