import type { ComponentChildren, JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import "./history.css";
import { Dialog, DialogHeader } from "../components/dialog.tsx";

export interface SessionDialogProps {
  session: SessionSummary;
  onClose: () => void;
}

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function SessionDialog({ title, onClose, children }: Props): JSX.Element {
  return (
    <Dialog class="session-dialog" onClose={onClose}>
      <div class="stack">
        <DialogHeader title={title} />
        {children}
      </div>
    </Dialog>
  );
}
