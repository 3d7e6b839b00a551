import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Field } from "../components/field.tsx";
import { Icon } from "../components/icon.tsx";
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
        <button
          ref={button}
          type="button"
          class="small quiet icon-only"
          aria-label={t("tile.rename")}
          title={t("tile.rename")}
          aria-expanded={isEditing.value}
          onClick={() => (isEditing.value = !isEditing.value)}
        >
          <Icon name="rename" />
        </button>
        {children}
      </header>
      {isEditing.value && <NameForm phone={phone} onClose={close} />}
    </>
  );
}

function NameForm({ phone, onClose }: { phone: DeviceInfo; onClose: () => void }): JSX.Element {
  const { deviceId } = phone;
  const name = useSignal(phone.name);
  const error = useSignal<TaplineError | null>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const input = form.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const result = await call("name_phone", { deviceId, name: name.value.trim() });
    if (result.ok) onClose();
    else error.value = result.error;
  }

  return (
    <form
      ref={form}
      class="name-form stack"
      onSubmit={(event) => void save(event)}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <Field label={t("tile.name")} text={name} placeholder={phone.model} help={t("tile.nameHelp")} />
      <Alert error={error.value} />
      <div class="button-row">
        <button class="small primary">{t("tile.save")}</button>
        <button type="button" class="small" onClick={onClose}>
          {t("dialog.cancel")}
        </button>
      </div>
    </form>
  );
}
