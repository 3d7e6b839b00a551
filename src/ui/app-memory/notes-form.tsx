import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { maxAppNotesLength } from "../../core/records/app-memory.ts";
import { Alert } from "../components/alert.tsx";
import { boundText, Field } from "../components/field.tsx";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { changeAppMemory } from "./state.ts";

/** By package. It is kept here so that a look at another app or page loses no typing. */
const unsaved = signal<ReadonlyMap<string, string>>(new Map());

export function NotesForm({ app, saved }: { app: string; saved: string }): JSX.Element {
  const work = useWork();
  const text = boundText(
    () => unsaved.value.get(app) ?? saved,
    (typed) => (unsaved.value = new Map(unsaved.value).set(app, typed)),
  );
  const isChanged = text.value.trim() !== saved;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const sent = text.value;
    const done = await work.run(() => changeAppMemory(call("save_app_notes", { package: app, text: sent })));
    if (done && text.value === sent)
      unsaved.value = new Map([...unsaved.value].filter(([other]) => other !== app));
  }

  return (
    <form class="app-notes" onSubmit={(event) => void save(event)}>
      <Field
        label={t("appNotes.title")}
        help={t("appNotes.help")}
        placeholder={t("appNotes.example")}
        text={text}
        maxLength={maxAppNotesLength}
        multiline
        action={
          <span class="app-notes-actions">
            <small role="status">{!isChanged && saved !== "" && t("appNotes.saved")}</small>
            <button class="small" disabled={!isChanged}>
              {t("appNotes.save")}
            </button>
          </span>
        }
      />
      <Alert error={work.error} />
    </form>
  );
}
