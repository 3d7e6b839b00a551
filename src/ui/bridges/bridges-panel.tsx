import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { BridgeInfo } from "../../core/device.ts";
import { Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { phones } from "../state/phones.ts";
import "./bridges.css";
import { AddBridge } from "./add-bridge.tsx";
import { BridgeItem } from "./bridge-item.tsx";
import { t } from "../i18n/text.ts";

export function BridgesPanel(): JSX.Element {
  const titleId = useId();
  const listId = useId();
  const bridges = useSignal<BridgeInfo[] | null>(null);
  // The engine sends its phones again whenever a bridge changes.
  useEffect(
    () =>
      phones.subscribe(() => {
        void call("list_bridges", {}).then((result) => (bridges.value = result.ok ? result.value : []));
      }),
    [],
  );
  return (
    <section class="bridges" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{t("bridges.title")}</h2>
        <p>{t("bridges.intro")}</p>
      </header>
      <AddBridge />
      <div class="stack">
        <h3 id={listId}>{t("bridges.list.title")}</h3>
        {bridges.value === null && <Spinner />}
        {bridges.value?.length === 0 && <p class="bridges-empty">{t("bridges.list.empty")}</p>}
        <ul class="stack" aria-labelledby={listId}>
          {bridges.value?.map((bridge) => (
            <BridgeItem key={bridge.url} bridge={bridge} />
          ))}
        </ul>
      </div>
    </section>
  );
}
