import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { SessionSummary } from "../../core/records/records.ts";
import { Icon } from "../components/icon.tsx";
import "../styles/history.css";
import { t } from "../i18n/text.ts";

export interface SessionDialogProps {
  session: SessionSummary;
  onClose: () => void;
}

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Close comes first and so takes the focus: a stray Enter starts nothing. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="session-dialog" aria-labelledby={titleId} onClose={onClose}>
      <div class="stack">
        <div class="spread">
          <h2 id={titleId}>{title}</h2>
          <button
            type="button"
            class="small quiet icon-only"
            aria-label={t("step.close")}
            onClick={() => dialog.current?.close()}
          >
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
