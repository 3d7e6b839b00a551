import type { ErrorCode } from "./error-codes.ts";

/** What a flow's text can get wrong in a selector. Every session finds selectors, for its marks. */
export const markErrors = {
  "flowText.tooLong": [
    "flow_invalid",
    "A text of the flow is over 1 MB once its parameters are filled in. Use shorter values.",
  ],
  "flowText.index": [
    "flow_invalid",
    "The value of “{index}” is used as an index, and is not a whole number. Give it one, such as 0.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
