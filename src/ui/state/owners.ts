import { signal } from "@preact/signals";
import type { Owner } from "../../core/status.ts";

/** By phone id. */
export const owners = signal<Record<string, Owner>>({});
