import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../components/icon.tsx";

interface Props {
  /** A warning is for work that was done only in part. */
  tone?: "good" | "warning";
  children: ComponentChildren;
}

/** How a row's work ended. It stays in the page while empty, since it is a live region. */
export function Outcome({ tone = "good", children }: Props): JSX.Element {
  return (
    <div class="setting-outcome" aria-live="polite">
      {children && (
        <div class="callout" data-tone={tone}>
          <Icon name={tone === "good" ? "check" : "warning"} />
          <div class="stack">{children}</div>
        </div>
      )}
    </div>
  );
}

/** Nothing, when there is no line. */
export function Bullets({ title, lines }: { title?: string; lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      {title && <p>{title}</p>}
      <ul class="settings-bullets">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
