import { signal } from "@preact/signals";
import type { Result } from "../../core/messages/errors.ts";
import type { PhoneResult } from "../../core/status.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { groupLink, navigate } from "./route.ts";

/** What only the tab that started a side-by-side run knows: a phone that waits or was refused has no session. */
export interface Launch {
  objective: string;
  deviceIds: readonly string[];
  /** Where it was started from. */
  origin: string;
  /** Null until every phone is done. */
  result: Result<{ results: PhoneResult[] }> | null;
}

/** By group id. */
export const launches = signal<ReadonlyMap<string, Launch>>(new Map());

export async function runSideBySide(objective: string, args: CommandArguments<"run_on_each">): Promise<void> {
  const groupId = crypto.randomUUID();
  const launch = { objective, deviceIds: args.deviceIds, origin: location.hash || "#/" };
  launches.value = new Map(launches.value).set(groupId, { ...launch, result: null });
  navigate(groupLink(groupId));
  const result = await call("run_on_each", { ...args, groupId });
  launches.value = new Map(launches.value).set(groupId, { ...launch, result });
}
