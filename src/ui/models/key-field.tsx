import type { JSX } from "preact";
import { Checkbox } from "../components/checkbox.tsx";
import { Field } from "../components/field.tsx";
import { t } from "../i18n/text.ts";
import { bind, edit, editedProfile, form } from "./editor.ts";
import { originOf } from "./form.ts";
import { hasLostKey } from "./profile-notes.ts";
import { forgetKey } from "./profiles.ts";

export function KeyField(): JSX.Element {
  const profile = editedProfile.value;
  const { baseUrl, remember } = form.value;
  const held = profile?.hasKey && originOf(profile.baseUrl) === originOf(baseUrl);
  const warning = missingKeyText();
  const help = t(held ? (profile.remembered ? "key.stored" : "key.inMemory") : "key.optional");
  return (
    <div class="field">
      <Field
        label={t("key.label")}
        {...bind("apiKey")}
        placeholder={held ? t("key.placeholder") : undefined}
        help={warning ? undefined : help}
        secret
        action={
          profile?.hasKey && (
            <button type="button" class="link" onClick={() => void forgetKey(profile)}>
              {t("key.forget")}
            </button>
          )
        }
      />
      <small class="toned" data-tone="warning" aria-live="polite">
        {warning}
      </small>
      <Checkbox
        label={t("key.remember")}
        checked={remember}
        help={remember ? t("key.rememberHelp") : undefined}
        onToggle={(checked) => edit({ remember: checked })}
      />
    </div>
  );
}

/** Why a key that the person gave will not be sent. */
export function missingKeyText(): string | null {
  const profile = editedProfile.value;
  const { apiKey, baseUrl, keyDropped } = form.value;
  if (apiKey) return null;
  if (profile?.hasKey) {
    const origin = originOf(profile.baseUrl);
    return origin === originOf(baseUrl) ? null : t("key.otherOrigin", { origin });
  }
  if (keyDropped) return t("key.droppedByOrigin");
  return profile && hasLostKey(profile) ? t("key.droppedByReload") : null;
}
