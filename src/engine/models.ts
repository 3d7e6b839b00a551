import type { ModelChoice } from "../agent/model-planner.ts";
import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { ModelReport } from "../core/model-report.ts";
import type { Endpoint } from "../core/profile.ts";
import { calibrate } from "../model/calibrate.ts";
import { listModels } from "../model/list-models.ts";
import { drawTargets, randomTargets } from "../model/test-picture.ts";
import { ModelFetch } from "./model-fetch.ts";
import type { Profiles } from "./profiles.ts";

/** A saved profile's name, or an endpoint that a script gave. */
export type ModelReference = string | Endpoint;

/** The engine's way to models. */
export class Models {
  readonly network = new ModelFetch();
  readonly #profiles: Profiles;
  readonly #clock: Clock;
  #test = new AbortController();

  constructor(profiles: Profiles, clock: Clock) {
    this.#profiles = profiles;
    this.#clock = clock;
  }

  /** Read anew for every step, so that a profile can be put right during a run. */
  async choose(model: ModelReference): Promise<ModelChoice> {
    const profiles = this.#profiles;
    const endpoint = await (typeof model === "string"
      ? profiles.endpoint(model)
      : profiles.complete(model, undefined));
    this.network.allow(endpoint);
    if (!endpoint.textOnly || endpoint.locator === undefined) return { endpoint };
    const locator = await profiles.endpoint(endpoint.locator);
    if (locator.textOnly) throw fault("profile.blindLocator", { name: endpoint.locator });
    this.network.allow(locator);
    return { endpoint, locator };
  }

  list(endpoint: Endpoint): Promise<string[]> {
    this.network.allow(endpoint);
    return listModels(endpoint, { fetch: this.network.fetch, signal: new AbortController().signal });
  }

  /** Ends a test that is still running. A profile marked text-only is shown the picture too: that is the test. */
  async test(endpoint: Endpoint): Promise<ModelReport> {
    this.cancelTest();
    this.network.allow(endpoint);
    const { signal } = (this.#test = new AbortController());
    const targets = randomTargets(Math.random);
    const { blob, ...picture } = await drawTargets(targets);
    const calibration = { targets, picture, now: () => this.#clock.now() };
    return calibrate({ ...endpoint, textOnly: false }, calibration, { fetch: this.network.fetch, signal });
  }

  cancelTest(): void {
    this.#test.abort(fault("test.cancelled"));
  }
}
