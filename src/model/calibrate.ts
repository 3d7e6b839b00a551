import { axisOrders, coordinateNames } from "../core/endpoint-options.ts";
import { createError, CodedError } from "../core/messages/errors.ts";
import type { Point } from "../core/geometry.ts";
import type { ModelReport } from "../core/model-report.ts";
import type { Endpoint } from "../core/records/profile.ts";
import { addUsage, type Usage } from "../core/records/usage.ts";
import { ask, type ModelIo } from "./client/ask.ts";
import { answerOf } from "./client/reply-reader.ts";
import { spaceOf, type Space } from "./coordinates.ts";
import { actionIn } from "./dialects/dialect.ts";
import { dialects } from "./dialects/dialects.ts";
import type { TestTarget } from "./test-picture.ts";

/** In action coordinates. A guess at the middle is about 350 off; a model that sees, well under 50. */
const seenWithin = 130;

export interface Calibration {
  targets: readonly TestTarget[];
  picture: ModelReport["picture"];
  now: () => number;
}

/** Asks for each target, then reads the same replies in every coordinate space to find the one that fits. */
export async function calibrate(
  endpoint: Endpoint,
  { targets, picture, now }: Calibration,
  io: Pick<ModelIo, "fetch" | "signal">,
): Promise<ModelReport> {
  const dialect = dialects[endpoint.dialect];
  const replies: string[] = [];
  const latencies: number[] = [];
  let usage: Usage | null = null;
  const report = (outcome: Pick<ModelReport, "trials" | "finding">, failure?: CodedError): ModelReport => ({
    picture,
    ...outcome,
    error: failure?.toJSON() ?? null,
    latencyMs: Math.round(latencies.toSorted((a, b) => a - b)[latencies.length >> 1] ?? 0),
    usage,
  });
  const aimsIn = (space: Space): (Point | null)[] =>
    replies.map((reply) => {
      const action = actionIn(reply, dialect, space);
      const { x, y } = action?.action === "tap" ? action : {};
      return x === undefined || y === undefined ? null : { x, y };
    });

  try {
    for (const { description } of targets) {
      const situation = {
        task: `Tap ${description}.`,
        successCriteria: [],
        history: [],
        screen: { image: picture, facts: [] },
      };
      const askedAt = now();
      const reply = await ask(
        endpoint,
        dialect.prompt(situation, spaceOf(endpoint, picture), endpoint.model),
        {
          ...io,
          onProgress: () => undefined,
          onUsage: (more) => (usage = addUsage(usage, more)),
        },
      );
      latencies.push(now() - askedAt);
      replies.push(reply.truncated ? "" : answerOf(reply));
    }
    // The profile's own reading comes first, and so wins a tie: named x and y fit either axis order.
    const readings = [
      endpoint,
      ...coordinateNames.flatMap((coordinates) =>
        [endpoint.axisOrder, ...axisOrders].map((axisOrder) => ({ coordinates, axisOrder })),
      ),
    ];
    const fits = readings.map(({ coordinates, axisOrder }) =>
      fit({ coordinates, axisOrder }, targets, aimsIn(spaceOf({ coordinates, axisOrder }, picture))),
    );
    const best = fits.reduce((a, b) =>
      b.hits > a.hits || (b.hits === a.hits && b.meanMiss < a.meanMiss) ? b : a,
    );
    // One miss is allowed.
    if (best.hits >= targets.length - 1) {
      return report({
        trials: best.trials,
        finding: { ...best.reading, aimErrorPercent: Math.round(best.meanMiss) / 10 },
      });
    }
    const gaveNoPoint = fits.every(({ trials }) => trials.every(({ aimedAt }) => aimedAt === null));
    return report(
      { trials: best.trials, finding: null },
      createError(gaveNoPoint ? "test.noPoints" : "test.missed"),
    );
  } catch (error) {
    if (!(error instanceof CodedError) || error.code !== "image_delivery_unavailable") throw error;
    return report({ trials: targets.map(({ at }) => ({ target: at, aimedAt: null })), finding: null }, error);
  }
}

interface Fit {
  reading: Pick<Endpoint, "coordinates" | "axisOrder">;
  trials: ModelReport["trials"];
  hits: number;
  meanMiss: number;
}

function fit(reading: Fit["reading"], targets: readonly TestTarget[], aims: (Point | null)[]): Fit {
  const trials = targets.map(({ at }, index) => ({ target: at, aimedAt: aims[index] ?? null }));
  const misses = trials.flatMap(({ target, aimedAt }) =>
    aimedAt ? [Math.hypot(aimedAt.x - target.x, aimedAt.y - target.y)] : [],
  );
  const meanMiss = misses.length > 0 ? misses.reduce((a, b) => a + b) / misses.length : Infinity;
  return { reading, trials, hits: misses.filter((miss) => miss <= seenWithin).length, meanMiss };
}
