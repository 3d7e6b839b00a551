import { createError } from "../../core/messages/errors.ts";
import type { FlowOutline } from "../../core/records/flow-records.ts";
import { readShare, type Share } from "../../core/share.ts";
import { shorten } from "../../core/messages/template.ts";
import { flowTools } from "./flow-tools.ts";
import { splitFile } from "./standalone-flow.ts";

export interface OpenedLink {
  share: Share;
  /** Null for a task. */
  outline: FlowOutline | null;
}

/** Only reads: it contacts nothing and stores nothing. */
export async function openLink(payload: string): Promise<OpenedLink> {
  const share = await readShare(payload);
  if (share.kind === "task") return { share, outline: null };
  const outline = await flowTools.read(splitFile(share.flow).source);
  // The name would be looked up among the person's own flows, whose steps the page does not show.
  for (const { calls } of Object.values(outline.details))
    if (calls !== null) throw createError("share.callsOthers", { name: shorten(calls, 100) });
  return { share, outline };
}
