import type { Caller } from "../agent/session/pauses.ts";
import { basicCommands } from "./commands/basic-commands.ts";
import { allowedFor, type BasicContext } from "./commands/command.ts";

export type Execute = (name: unknown, args: unknown, caller: Caller) => Promise<unknown>;

/** Carries out the basic commands by itself, and loads the whole table at the first call of any other. */
export function dispatcher(parts: Omit<BasicContext, "caller">, load: () => Promise<Execute>): Execute {
  let table: Promise<Execute> | undefined;
  const loadTable = (): Promise<Execute> =>
    (table ??= load().catch((error: unknown) => {
      table = undefined;
      throw error;
    }));

  return (name, args, caller) => {
    const basic = allowedFor(caller, basicCommands).get(name);
    if (!basic) return loadTable().then((execute) => execute(name, args, caller));
    const run = (): Promise<unknown> => basic.execute(args, { ...parts, caller });
    // Commands start in the order of their arrival, so a basic one waits for a load too. A stop never does.
    return table && name !== "cancel" ? table.then(run, run) : run();
  };
}
