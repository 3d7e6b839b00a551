import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong in listing an endpoint's models, and in testing one. */
export const probeErrors = {
  "model.noList": [
    "model_error",
    "{origin} answered, but not with a list of models. Check the URL, or type the model's name.",
  ],
  "test.missed": [
    "image_delivery_unavailable",
    "The model's points are nowhere near the targets, so it probably cannot see the picture. Choose a vision model, or mark this one as text-only.",
  ],
  "test.noPoints": [
    "image_delivery_unavailable",
    "The model pointed at none of the targets. Either it cannot see the picture, or it speaks another dialect. Check the dialect, or mark it as text-only.",
  ],
  "test.cancelled": ["cancelled", "The test was stopped."],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
