import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { StatusLine } from "../components/callout.tsx";
import type { FlowEditor } from "./editor.ts";
import { t } from "../i18n/text.ts";

/** Half a line is seldom valid, so the text is read when the typing pauses. */
const debounceMs = 300;

export function YamlView({ editor }: { editor: FlowEditor }): JSX.Element {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const text = editor.text.value;
  const lineCount = text.split("\n").length;
  const problem = editor.problem.value;
  const line = Math.min(Number(problem?.params.line ?? 0), lineCount);

  useEffect(() => {
    const timer = setTimeout(() => void editor.read(), debounceMs);
    return () => clearTimeout(timer);
  }, [text]);

  function goToLine(): void {
    // The element's own text, in which every line ends with one character.
    const lines = area.current?.value.split("\n").slice(0, line) ?? [];
    const end = lines.join("\n").length;
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    marker.current?.scrollIntoView({ block: "center" });
  }

  return (
    <>
      <div class="flow-yaml">
        <div>
          {line > 0 && <div ref={marker} class="flow-yaml-marker" style={{ "--line-number": line }} />}
          <pre aria-hidden="true">
            {Array.from({ length: lineCount }, (_, index) => index + 1).join("\n")}
          </pre>
          <textarea
            ref={area}
            aria-label={t("yaml.label")}
            aria-describedby={id}
            aria-invalid={problem !== null}
            wrap="off"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => editor.write(currentTarget.value)}
          />
        </div>
      </div>
      <div id={id} class="flow-yaml-status">
        {problem ? <Alert error={problem} /> : <StatusLine tone="good" text={t("yaml.valid")} />}
        {line > 0 && (
          <button type="button" class="small" onClick={goToLine}>
            {t("yaml.goToLine", { line })}
          </button>
        )}
      </div>
    </>
  );
}
