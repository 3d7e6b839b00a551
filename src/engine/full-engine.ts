import type { Clock } from "../core/async/clock.ts";
import { Store } from "../store/store.ts";
import type { EngineEvent } from "./api.ts";
import { Batches } from "./flows/batches.ts";
import type { BasicContext } from "./commands/command.ts";
import { execute } from "./commands/commands.ts";
import type { Execute } from "./dispatcher.ts";
import { FlowRuns } from "./flows/flow-runs.ts";
import { Flows } from "./flows/flows.ts";
import { ModelProbes } from "./models/model-probes.ts";

/** Adds the parts that only the commands beyond the basic ones need. The engine loads this with import(). */
export function completeEngine(
  basic: Omit<BasicContext, "caller">,
  clock: Clock,
  emit: (event: EngineEvent) => void,
): Execute {
  const store = new Store();
  const flows = new Flows(store, clock);
  const flowRuns = new FlowRuns({ ...basic, store, flows, clock });
  const batches = new Batches({ ...basic, store, flows, flowRuns, clock, emit });
  const probes = new ModelProbes(basic.models.network, clock);
  return (name, args, caller) =>
    execute(name, args, { ...basic, store, flows, flowRuns, batches, probes, caller });
}
