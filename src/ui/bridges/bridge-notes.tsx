import type { JSX } from "preact";
import { bridgeOfDevice, isExposed, parseBridgeUrl } from "../../core/bridge-address.ts";
import { Icon } from "../components/icon.tsx";
import { phones } from "../state/phones.ts";
import { pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";

export function ExposureWarning({ address }: { address: string }): JSX.Element | null {
  const url = parseBridgeUrl(address);
  // With neither a port nor a path it is most likely still being typed.
  if (!url || !isExposed(url) || !/[^:/](:\d|\/)/.test(address)) return null;
  return (
    <p class="callout" data-tone="warning" role="note">
      <Icon name="warning" />
      <span>{t("bridges.exposed", { host: url.hostname })}</span>
    </p>
  );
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

export function MoreRoutesLink(): JSX.Element {
  return (
    <small>
      <a href={pageLink("phones")}>{t("bridges.moreRoutes")}</a>
    </small>
  );
}
