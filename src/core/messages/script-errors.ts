import type { ErrorCode } from "./error-codes.ts";

/** What a script, or a call for several phones, can get wrong. */
export const scriptErrors = {
  "call.unknown": ["invalid_arguments", 'There is no command "{name}". Use one of: {known}.'],
  "session.driven": ["device_busy", "A model is running this session. Stop it, or wait for it to end."],
  "session.personsOwn": [
    "device_busy",
    "The person opened this session. Wait for it to end, then open your own.",
  ],
  "session.onePhoneFlow": [
    "invalid_arguments",
    "A flow runs on one phone. To run it on several side by side, use run_on_each.",
  ],
  "session.notOnePhone": [
    "invalid_arguments",
    "A flow runs on one phone, and this session used several. Record each phone's part by itself.",
  ],
  "group.oneJob": ["invalid_arguments", "Give exactly one of “task”, “flow” and “yaml”."],
  "finish.noEvidence": [
    "observation_required",
    "“completed” needs the id of each phone's latest observation in evidenceObservationIds. Observe, check the screen, and pass those ids.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
