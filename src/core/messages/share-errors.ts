import type { ErrorCode } from "./error-codes.ts";

export const shareErrors = {
  "share.damaged": [
    "file_invalid",
    "This link is cut short or damaged. Copy the whole of it, or ask for it again.",
  ],
  "share.newer": ["file_invalid", "This link is from a newer Tapline. Update Tapline, then open it again."],
  "share.tooLarge": ["file_invalid", "This is too large for a link. Send it as a file instead."],
  "share.callsOthers": [
    "flow_invalid",
    "This link would run your own flow “{name}”, which no link may do. Ask for a new link.",
  ],
  "share.circle": ["flow_invalid", "“{name}” runs itself, so it cannot be shared. Remove that runFlow step."],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
