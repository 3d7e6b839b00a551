import { pageLink } from "../state/route.ts";

export function viewerLink(sessionId: string, step?: number): string {
  return pageLink("history", sessionId, ...(step === undefined ? [] : [String(step)]));
}
