import type { JSX } from "preact";
import { Empty } from "./components/empty.tsx";
import { homeLink } from "./state/route.ts";
import { shellText } from "./text/english-shell.ts";

export function UnknownPage(): JSX.Element {
  return (
    <Empty
      frame="main"
      icon="warning"
      title={shellText("page.unknown")}
      help={shellText("shell.unknownHelp")}
    >
      <a href={homeLink}>{shellText("shell.home")}</a>
    </Empty>
  );
}
