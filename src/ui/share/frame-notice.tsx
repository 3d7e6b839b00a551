import type { JSX } from "preact";
import { Empty } from "../components/empty.tsx";
import { ts } from "./text.ts";

export function FrameNotice(): JSX.Element {
  return (
    <Empty frame="main" icon="popOut" title={ts("frame.title")} help={ts("frame.help")}>
      <a href={location.href} target="_blank" rel="noopener">
        {ts("frame.open")}
      </a>
    </Empty>
  );
}
