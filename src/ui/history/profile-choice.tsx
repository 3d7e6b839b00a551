import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { Select } from "../components/select.tsx";
import { t } from "../i18n/text.ts";
import { disclosureText } from "../models/disclosure.ts";
import { profileNames, savedProfile } from "../models/editor.ts";
import { hasLostKey } from "../models/profile-notes.ts";

interface Props {
  session: SessionSummary;
  /** Empty for none. */
  value: string;
  /** The run can do without a model. */
  isOptional?: boolean;
  onChoose: (name: string) => void;
}

/** Chooses the saved model for a run that starts from an earlier session, and says where the screen will go. */
export function ProfileChoice({ session, value, isOptional = false, onChoose }: Props): JSX.Element {
  const names = profileNames.value;
  const chosen = savedProfile(value);
  const wasLost = session.model !== null && !savedProfile(session.profile);
  const help = [
    chosen && disclosureText(chosen),
    chosen && hasLostKey(chosen) && t("rerun.keyMissing"),
    !chosen && wasLost && t("rerun.modelGone", { model: session.model ?? "" }),
    names.length === 0 && !isOptional && t("rerun.noProfiles"),
  ];
  return (
    <Select
      label={t("rerun.model")}
      value={value}
      options={["", ...names]}
      textOf={(name) => name || t(isOptional ? "common.none" : "rerun.chooseModel")}
      onChoose={onChoose}
      help={help.filter(Boolean).join(" ")}
    />
  );
}
