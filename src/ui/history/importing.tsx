import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Result } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { loadSessions } from "../state/sessions.ts";
import { messageText, t } from "../i18n/text.ts";
import { viewerLink } from "./addresses.ts";
import { noteChange } from "./changes.ts";

interface Import {
  file: File;
  /** Null while the file is checked. */
  result: Result<{ sessionId: string; wasThere: boolean }> | null;
}

const imports = signal<readonly Import[]>([]);

export async function importFiles(files: File[]): Promise<void> {
  imports.value = [
    ...imports.value.filter(({ result }) => !result),
    ...files.map((file) => ({ file, result: null })),
  ];
  for (const file of files) {
    const result = await call("import_session", { file });
    imports.value = imports.value.map((each) => (each.file === file ? { file, result } : each));
  }
  noteChange();
  await loadSessions();
}

export function ImportResults(): JSX.Element {
  useEffect(() => () => void (imports.value = imports.value.filter(({ result }) => !result)), []);
  return (
    <div class="import-results stack" aria-live="polite">
      {imports.value.map(({ file: { name }, result }, index) =>
        result?.ok === false ? (
          <Alert
            key={index}
            error={result.error}
            text={t("history.import.refused", { name, reason: messageText(result.error) })}
          />
        ) : (
          <p key={index} class="callout" data-tone={result && !result.value.wasThere ? "good" : "neutral"}>
            {result ? <Icon name="check" /> : <Spinner />}
            <span>
              {t(
                !result
                  ? "history.import.working"
                  : result.value.wasThere
                    ? "history.import.wasThere"
                    : "history.import.done",
                {
                  name,
                },
              )}{" "}
              {result && <a href={viewerLink(result.value.sessionId)}>{t("history.import.open")}</a>}
            </span>
          </p>
        ),
      )}
    </div>
  );
}
