import type { JSX } from "preact";
import { Field } from "../components/field.tsx";
import { bridgeAddress, connect } from "../state/phones.ts";
import { t } from "../text/text.ts";

/** Wireless phones and emulators. */
export function BridgesPanel(): JSX.Element {
  function connectBridge(event: Event): void {
    event.preventDefault();
    void connect({ kind: "bridge", url: bridgeAddress.value.trim() });
  }
  return (
    <form class="bridge" aria-label={t("connect.bridge")} onSubmit={connectBridge}>
      <Field label={t("connect.bridgeAddress")} text={bridgeAddress} required />
      <button>{t("connect.submit")}</button>
    </form>
  );
}
