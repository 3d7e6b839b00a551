import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../components/icon.tsx";

/** How a row's work ended. It stays in the page while empty, since it is a live region. */
export function Outcome({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting-outcome" aria-live="polite">
      {children && (
        <div class="callout" data-tone="good">
          <Icon name="check" />
          <div class="stack">{children}</div>
        </div>
      )}
    </div>
  );
}
