import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { ModelReport } from "../../core/model-report.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { calibrate } from "../../model/calibrate.ts";
import { listModels } from "../../model/client/list-models.ts";
import { drawTargets, randomTargets } from "../../model/test-picture.ts";
import type { ModelFetch } from "./model-fetch.ts";

/** Tries out an endpoint while the person sets it up. */
export class ModelProbes {
  readonly #network: ModelFetch;
  readonly #clock: Clock;
  #test = new AbortController();

  constructor(network: ModelFetch, clock: Clock) {
    this.#network = network;
    this.#clock = clock;
  }

  list(endpoint: Endpoint): Promise<string[]> {
    this.#network.allow(endpoint);
    return listModels(endpoint, { fetch: this.#network.fetch, signal: new AbortController().signal });
  }

  /** Ends a test that is still running. A profile marked text-only is shown the picture too: that is the test. */
  async test(endpoint: Endpoint): Promise<ModelReport> {
    this.cancelTest();
    this.#network.allow(endpoint);
    const { signal } = (this.#test = new AbortController());
    const targets = randomTargets(Math.random);
    const { blob, ...picture } = await drawTargets(targets);
    const calibration = { targets, picture, now: () => this.#clock.now() };
    return calibrate({ ...endpoint, textOnly: false }, calibration, { fetch: this.#network.fetch, signal });
  }

  cancelTest(): void {
    this.#test.abort(createError("test.cancelled"));
  }
}
