import type { JSX } from "preact";
import { pageDetail } from "../state/route.ts";
import "./history.css";
import { SessionList } from "./session-list.tsx";
import { Viewer } from "./viewer.tsx";

/** `#/history` lists the sessions. After it come a session's id and the number of a step. */
export function HistoryPage(): JSX.Element {
  const [sessionId, step] = pageDetail.value;
  return sessionId ? (
    <Viewer key={sessionId} sessionId={sessionId} stepIndex={Number(step)} />
  ) : (
    <SessionList />
  );
}
