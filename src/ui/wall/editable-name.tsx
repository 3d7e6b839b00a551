import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { IconButton } from "../components/button.tsx";
import { Field } from "../components/field.tsx";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";

/** A tile's heading. Its children stand beside the button that renames. */
export function EditableName(props: { phone: DeviceInfo; children: ComponentChildren }): JSX.Element {
  const { phone, children } = props;
  const isEditing = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    isEditing.value = false;
    button.current?.focus();
  }
  return (
    <>
      <header>
        <h2 class="one-line" title={phone.name}>
          {phone.name}
        </h2>
        <IconButton
          icon="rename"
          label={t("tile.rename")}
          ref={button}
          aria-expanded={isEditing.value}
          onClick={() => (isEditing.value = !isEditing.value)}
        />
        {children}
      </header>
      {isEditing.value && <NameForm phone={phone} onClose={close} />}
    </>
  );
}

function NameForm({ phone, onClose }: { phone: DeviceInfo; onClose: () => void }): JSX.Element {
  const { deviceId } = phone;
  const name = useSignal(phone.name);
  const work = useWork();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const input = form.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    await work.run(() => call("name_phone", { deviceId, name: name.value.trim() }));
    if (!work.error) onClose();
  }

  return (
    <form
      ref={form}
      class="name-form stack"
      onSubmit={(event) => void save(event)}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <Field label={t("tile.name")} text={name} placeholder={phone.model} help={t("tile.nameHelp")} />
      <Alert error={work.error} />
      <div class="button-row">
        <button class="small primary">{t("common.save")}</button>
        <button type="button" class="small" onClick={onClose}>
          {t("dialog.cancel")}
        </button>
      </div>
    </form>
  );
}
