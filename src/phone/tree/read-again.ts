import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { toCodedError, type CodedError } from "../../core/messages/errors.ts";

export const pauseMs = 300;

type Read = () => Promise<Hierarchy>;

export async function retryOnce(
  read: Read,
  isTemporary: (failure: CodedError) => boolean,
  clock: Clock,
  signal: AbortSignal,
): Promise<Hierarchy> {
  try {
    return await read();
  } catch (error) {
    if (!isTemporary(toCodedError(error))) throw error;
    await clock.sleep(pauseMs, signal);
    return read();
  }
}

/** The nodes around an empty web page are still valid, so they are kept when a later read fails. */
export async function readAgainWhile(
  read: Read,
  isUnfinished: (tree: Hierarchy, repeats: number) => boolean,
  clock: Clock,
  signal: AbortSignal,
): Promise<Hierarchy> {
  let tree = await read();
  await ignoreErrors(async () => {
    for (let repeats = 0; isUnfinished(tree, repeats); repeats++) {
      await clock.sleep(pauseMs, signal);
      tree = await read();
    }
  });
  signal.throwIfAborted();
  return tree;
}
