import { signal } from "@preact/signals";
import type { Owner } from "../../core/status.ts";
import { call } from "../engine.ts";

/** By phone id. */
export const owners = signal<Record<string, Owner>>({});

export async function loadOwners(): Promise<void> {
  const before = owners.value;
  const result = await call("phone_owners", {});
  // An event that came meanwhile is newer.
  if (result.ok && owners.value === before) owners.value = result.value;
}
