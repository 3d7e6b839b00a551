import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Result } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Callout } from "../components/callout.tsx";
import { call } from "../engine.ts";
import { viewerLink } from "../state/route.ts";
import { loadSessions } from "../state/sessions.ts";
import { messageText, t } from "../i18n/text.ts";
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
      {imports.value.map((each, index) => (
        <ImportResult key={index} {...each} />
      ))}
    </div>
  );
}

function ImportResult({ file: { name }, result }: Import): JSX.Element {
  if (!result) return <Callout tone="active" text={t("history.import.working", { name })} />;
  if (!result.ok) {
    const text = t("history.import.refused", { name, reason: messageText(result.error) });
    return <Alert error={result.error} text={text} />;
  }
  const { sessionId, wasThere } = result.value;
  const text = t(wasThere ? "history.import.wasThere" : "history.import.done", { name });
  return (
    <Callout tone={wasThere ? "neutral" : "good"} icon="check" text={text}>
      <a href={viewerLink(sessionId)}>{t("history.import.open")}</a>
    </Callout>
  );
}
