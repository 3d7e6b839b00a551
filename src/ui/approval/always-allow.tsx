import type { JSX } from "preact";
import type { AllowanceScope, ChosenAllowanceKind } from "../../core/records/allowance.ts";
import { byPerson } from "../components/trusted.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";

interface Props {
  offers: AllowanceScope[];
  disabled: boolean;
  onChoose: (kind: ChosenAllowanceKind) => unknown;
}

/** Choosing any of these also approves the pending input. */
export function AlwaysAllow({ offers, disabled, onChoose }: Props): JSX.Element | null {
  if (offers.length === 0) return null;
  const chosen = offers.filter((offer) => offer.kind !== "step");
  return (
    <div class="always-allow">
      <div class="button-row">
        {chosen.map((offer) => (
          <button
            key={offer.kind}
            type="button"
            disabled={disabled}
            onClick={byPerson(() => onChoose(offer.kind))}
          >
            {offer.kind === "host"
              ? t("approval.always.host", { hosts: listText(offer.hosts) })
              : t(`approval.always.${offer.kind}`)}
          </button>
        ))}
      </div>
      <small>
        {chosen.length < offers.length && `${t("approval.always.step")} `}
        {t("approval.always.revoke")}
      </small>
    </div>
  );
}
