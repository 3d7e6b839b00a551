import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { Spinner } from "../components/icon.tsx";
import { useLiveCall } from "../components/use-result.ts";
import { phones } from "../state/phones.ts";
import "./bridges.css";
import { AddBridge } from "./add-bridge.tsx";
import { BridgeItem } from "./bridge-item.tsx";
import { t } from "../i18n/text.ts";

export function BridgesPanel(): JSX.Element {
  const titleId = useId();
  const listId = useId();

  // The engine sends its phones again whenever a bridge changes.
  const listed = useLiveCall("list_bridges", {}, [phones.value]);
  const bridges = listed?.ok ? listed.value : undefined;
  return (
    <section class="bridges" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{t("bridges.title")}</h2>
        <p>{t("bridges.intro")}</p>
      </header>
      <AddBridge />
      <div class="stack">
        <h3 id={listId}>{t("bridges.list.title")}</h3>
        {!listed && <Spinner />}
        {listed?.ok === false && <Alert error={listed.error} />}
        {bridges?.length === 0 && <p class="bridges-empty">{t("bridges.list.empty")}</p>}
        <ul class="stack" aria-labelledby={listId}>
          {bridges?.map((bridge) => (
            <BridgeItem key={bridge.url} bridge={bridge} />
          ))}
        </ul>
      </div>
    </section>
  );
}
