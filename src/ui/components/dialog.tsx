import { createContext, type ComponentProps, type JSX, type RefObject } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { IconButton } from "./button.tsx";

const TitleId = createContext("");

type Props = ComponentProps<"dialog"> & { dialogRef?: RefObject<HTMLDialogElement | null> };

/** A modal dialog that opens when it is rendered. The `DialogTitle` inside it gives its name. */
export function Dialog({ dialogRef, children, ...attributes }: Props): JSX.Element {
  const ownRef = useRef<HTMLDialogElement>(null);
  const ref = dialogRef ?? ownRef;
  const titleId = useId();
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} aria-labelledby={titleId} {...attributes}>
      <TitleId.Provider value={titleId}>{children}</TitleId.Provider>
    </dialog>
  );
}

export function DialogTitle({ title }: { title: string }): JSX.Element {
  return <h2 id={useContext(TitleId)}>{title}</h2>;
}

/** The Close button is the dialog's first control and so takes the focus, where a stray Enter starts nothing. */
export function TitledDialog(props: Props & { title: string; closable?: boolean }): JSX.Element {
  const { title, closable = true, children, ...attributes } = props;
  return (
    <Dialog {...attributes}>
      <div class="stack">
        <div class="spread">
          <DialogTitle title={title} />
          {closable && (
            <IconButton
              icon="close"
              label={t("dialog.close")}
              onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
            />
          )}
        </div>
        {children}
      </div>
    </Dialog>
  );
}
