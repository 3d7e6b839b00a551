import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { secretsInBody } from "../../core/credentials.ts";
import { isSecretHeader } from "../../core/endpoint-options.ts";
import { t } from "../i18n/text.ts";
import { editedProfile, problem } from "./editor.ts";
import type { TextName } from "./form.ts";
import { savedSinceLoad } from "./profiles.ts";
import { priceFields } from "./read-form.ts";
import { AdvancedFields } from "./advanced-fields.tsx";

const textFields: readonly TextName[] = ["keyHeader", "headers", "extraBody", ...priceFields];

export function AdvancedSection(): JSX.Element {
  const isOpen = useSignal(false);
  const dropped = droppedHeaders();
  useLayoutEffect(() => {
    // What needs the person's attention must not stay folded away.
    if (dropped || (problem.value && textFields.includes(problem.value.field))) isOpen.value = true;
  }, [problem.value, dropped]);
  return (
    <details
      class="settings"
      open={isOpen.value}
      onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
    >
      <summary>{t("advanced.title")}</summary>
      {isOpen.value && <AdvancedFields dropped={dropped} />}
    </details>
  );
}

/** The names of the credential headers and body fields whose values were in memory before the reload. */
export function droppedHeaders(): string {
  const profile = editedProfile.value;
  if (!profile || profile.remembered || savedSinceLoad.value.includes(profile.name)) return "";
  const inBody = Object.entries(secretsInBody(profile.extraBody)).filter(([, value]) => value === "");
  return [
    ...Object.keys(profile.headers ?? {}).filter(isSecretHeader),
    ...inBody.map(([field]) => field),
  ].join(", ");
}
