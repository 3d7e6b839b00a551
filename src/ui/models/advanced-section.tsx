import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { secretsInBody } from "../../core/credentials.ts";
import {
  axisOrders,
  coordinateNames,
  dialectNames,
  isSecretHeader,
  protocolNames,
  thinkingChoices,
} from "../../core/endpoint-options.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { Field } from "../components/field.tsx";
import { Select } from "../components/select.tsx";
import { t } from "../i18n/text.ts";
import { bind, chooseReading, edit, editedProfile, form, problem, savedProfiles } from "./editor.ts";
import { readingOf, type TextName } from "./form.ts";
import { savedSinceLoad } from "./profiles.ts";
import { defaultsOf, priceFields } from "./read-form.ts";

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

function AdvancedFields({ dropped }: { dropped: string }): JSX.Element {
  return (
    <div class="stack">
      <ReadingFields />
      <Field
        label={t("advanced.keyHeader")}
        {...bind("keyHeader")}
        placeholder={t("advanced.keyHeaderPlaceholder")}
      />
      <Field
        label={t("advanced.headers")}
        {...bind("headers")}
        placeholder={t("advanced.headersPlaceholder")}
        help={t("advanced.headersHelp")}
        multiline
      />
      {dropped && (
        <small class="toned" data-tone="warning">
          {t("advanced.headersDropped", { names: dropped })}
        </small>
      )}
      <Select
        label={t("advanced.thinking")}
        value={form.value.thinking}
        options={thinkingChoices}
        textOf={(choice) => t(`thinking.${choice}`)}
        help={t("advanced.thinkingHelp")}
        onChoose={(thinking) => edit({ thinking })}
      />
      <RequestDefaults />
      <Field label={t("advanced.body")} {...bind("extraBody")} help={t("advanced.bodyHelp")} multiline />
      <fieldset class="prices">
        <legend>{t("advanced.prices")}</legend>
        {priceFields.map((field) => (
          <Field key={field} label={t(`advanced.${field}`)} {...bind(field)} decimal />
        ))}
        <small>{t("advanced.pricesHelp")}</small>
      </fieldset>
    </div>
  );
}

function RequestDefaults(): JSX.Element | null {
  const fields = Object.entries(defaultsOf(form.value));
  if (fields.length === 0) return null;
  return (
    <figure class="request-defaults">
      <figcaption>{t("advanced.defaults")}</figcaption>
      <pre>{fields.map(([name, value]) => `"${name}": ${JSON.stringify(value)}`).join("\n")}</pre>
      <small>{t("advanced.defaultsHelp")}</small>
    </figure>
  );
}

function ReadingFields(): JSX.Element {
  const { protocol, locator, savedAs } = form.value;
  const reading = readingOf(form.value);
  const locators = savedProfiles.value
    .filter(({ name, textOnly }) => name !== savedAs && (!textOnly || name === locator))
    .map(({ name }) => name);
  return (
    <>
      <div class="field-pair">
        <Select
          label={t("advanced.protocol")}
          value={protocol}
          options={protocolNames}
          textOf={(name) => t(`protocol.${name}`)}
          onChoose={(name) => edit({ protocol: name })}
        />
        <Select
          label={t("advanced.dialect")}
          value={reading.dialect}
          options={dialectNames}
          textOf={(name) => t(`dialect.${name}`)}
          onChoose={(dialect) => chooseReading({ dialect })}
        />
        <Select
          label={t("advanced.coordinates")}
          value={reading.coordinates}
          options={coordinateNames}
          textOf={(name) => t(`coordinates.${name}`)}
          onChoose={(coordinates) => chooseReading({ coordinates })}
        />
        <Select
          label={t("advanced.axisOrder")}
          value={reading.axisOrder}
          options={axisOrders}
          textOf={(name) => t(`axisOrder.${name}`)}
          onChoose={(axisOrder) => chooseReading({ axisOrder })}
        />
      </div>
      <Checkbox
        label={t("advanced.textOnly")}
        checked={reading.textOnly}
        help={t("advanced.textOnlyHelp")}
        onToggle={(textOnly) => chooseReading({ textOnly })}
      />
      {reading.textOnly && (
        <Select
          label={t("advanced.locator")}
          value={locator}
          options={["", ...locators]}
          textOf={(name) => name || t("common.none")}
          help={t("advanced.locatorHelp")}
          onChoose={(name) => edit({ locator: name })}
        />
      )}
    </>
  );
}
