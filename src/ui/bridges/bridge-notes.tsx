import type { JSX } from "preact";
import { bridgeOfDevice, isExposed, parseBridgeUrl } from "../../core/bridge-address.ts";
import { Callout } from "../components/callout.tsx";
import { phones } from "../state/phones.ts";
import { t } from "../i18n/text.ts";

export function ExposureWarning({ address }: { address: string }): JSX.Element | null {
  const url = parseBridgeUrl(address);
  // With neither a port nor a path it is most likely still being typed.
  if (!url || !isExposed(url) || !/[^:/](:\d|\/)/.test(address)) return null;
  return <Callout tone="warning" role="note" text={t("bridges.exposed", { host: url.hostname })} />;
}

/** Warns for as long as a phone is listed behind such a bridge, whoever connected it. */
export function ExposedPhones(): JSX.Element {
  const addresses = new Set(phones.value.flatMap(({ deviceId }) => bridgeOfDevice(deviceId)?.href ?? []));
  return (
    <>
      {Array.from(addresses, (address) => (
        <ExposureWarning key={address} address={address} />
      ))}
    </>
  );
}
