import { abortable, deferred, ignoreErrors, whenAborted } from "../../core/async/abort.ts";
import type { PageLink } from "../browser/page-link.ts";

interface Followed {
  /** The event that says when to look again. */
  type: "suite" | "batch";
  /** Reads how far it has come, and says whether it has ended. */
  look: () => Promise<boolean>;
  stop: () => Promise<unknown>;
}

/** Follows a run to its end, and stops it when interrupted. It gives the error if the page was lost before that. */
export async function follow(
  link: PageLink,
  interrupted: AbortSignal,
  { type, look, stop }: Followed,
): Promise<Error | undefined> {
  let news = deferred();
  let stopping: Promise<void> | undefined;
  let isOver = false;
  const stopListening = link.onEvent.on((event) => {
    if (event.type === type) news.resolve();
  });
  whenAborted(interrupted, () => {
    if (!isOver) stopping = ignoreErrors(stop);
  });
  try {
    while (!(await look())) {
      await abortable(news.promise, link.gone);
      news = deferred();
    }
    await stopping;
    return undefined;
  } catch (error) {
    return error as Error;
  } finally {
    isOver = true;
    stopListening();
  }
}
