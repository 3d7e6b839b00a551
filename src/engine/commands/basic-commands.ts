import { personCommands } from "./person-commands.ts";
import { phoneCommands } from "./phone-commands.ts";
import { profileCommands } from "./profile-commands.ts";
import { sessionCommands } from "./session-commands.ts";
import { setupCommands } from "./setup-commands.ts";

/** What it takes to connect a phone, run a task and stop it. The rest of `commands.ts` loads on demand. */
export const basicCommands = {
  ...phoneCommands,
  ...sessionCommands,
  ...profileCommands,
  ...personCommands,
  ...setupCommands,
};
