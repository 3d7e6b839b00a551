import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FlowSummary } from "../../core/records/flow-records.ts";
import { Field } from "../components/field.tsx";
import { Icon } from "../components/icon.tsx";
import { Select } from "../components/select.tsx";
import { savedProfiles } from "../models/editor.ts";
import { ConnectProgress } from "../phone/connect.tsx";
import { chooseUsbPhone, connect, phones } from "../state/phones.ts";
import { homeLink } from "../state/route.ts";
import { disclosureText } from "../i18n/disclosure.ts";
import { t } from "../i18n/text.ts";

/** The id if that phone is online, and "" if not. */
export function onlineId(deviceId: string | undefined): string {
  return (
    phones.value.find((phone) => phone.deviceId === deviceId && phone.state === "online")?.deviceId ?? ""
  );
}

interface ChoiceProps {
  value: string;
  onChoose: (value: string) => void;
}

export function PhoneField({ value, onChoose, help }: ChoiceProps & { help?: string }): JSX.Element {
  const online = new Map(
    phones.value.filter(({ state }) => state === "online").map((phone) => [phone.deviceId, phone.name]),
  );
  if (online.size > 0) {
    return (
      <Select
        label={t("batches.run.phone")}
        value={value}
        options={[...(value ? [] : [""]), ...online.keys()]}
        textOf={(deviceId) => online.get(deviceId) ?? t("batches.run.choosePhone")}
        onChoose={onChoose}
        help={help ?? ""}
      />
    );
  }
  return (
    <div class="field batch-wide">
      <small>{t("batches.run.needsPhone")}</small>
      <div class="button-row">
        <button type="button" onClick={() => void chooseUsbPhone()}>
          <Icon name="phone" />
          {t("connect.usb")}
        </button>
        <button type="button" onClick={() => void connect({ kind: "demo" })}>
          {t("connect.demo")}
        </button>
      </div>
      <ConnectProgress />
    </div>
  );
}

/** The name if that profile is still saved, and "" if not. */
export function savedName(name: string | null | undefined): string {
  return savedProfiles.value.find((profile) => profile.name === name)?.name ?? "";
}

export function ModelField({
  value,
  onChoose,
  isTask,
}: ChoiceProps & { isTask: boolean }): JSX.Element | null {
  const names = savedProfiles.value.map(({ name }) => name);
  const profile = savedProfiles.value.find(({ name }) => name === value);
  if (names.length === 0) {
    return isTask ? (
      <p class="callout batch-wide" data-tone="warning">
        <Icon name="info" />
        <span>
          {t("batches.run.needsModel")} <a href={homeLink}>{t("batches.run.toModels")}</a>
        </span>
      </p>
    ) : null;
  }
  return (
    <Select
      label={t("batches.run.model")}
      value={value}
      options={isTask && value ? names : ["", ...names]}
      textOf={(name) => name || t(isTask ? "batches.run.chooseModel" : "batches.run.noModel")}
      onChoose={onChoose}
      help={
        profile ? disclosureText(profile, savedProfiles.value) : isTask ? "" : t("batches.run.modelForFlow")
      }
    />
  );
}

interface SecretProps {
  flow: FlowSummary | undefined;
  typed: Signal<Record<string, string>>;
}

export function SecretFields({ flow, typed }: SecretProps): JSX.Element {
  const bind = (name: string): { value: string } => ({
    get value() {
      return new Map(Object.entries(typed.value)).get(name) ?? "";
    },
    set value(value) {
      typed.value = { ...typed.value, [name]: value };
    },
  });
  return (
    <>
      {flow?.parameters
        .filter(({ secret }) => secret)
        .map(({ name }) => (
          <Field
            key={name}
            secret
            label={t("batches.run.secret", { name })}
            text={bind(name)}
            help={t(flow.enteredSecrets.includes(name) ? "batches.run.secretHeld" : "batches.run.secretHelp")}
          />
        ))}
    </>
  );
}
