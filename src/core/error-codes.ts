export type Recovery = "observe" | "replan" | "wait" | "reconnect" | "human" | "stop";

/** Every error code, with what a caller should do next. Released codes never change. */
export const errorCodes = {
  invalid_arguments: "replan",
  session_not_found: "stop",
  session_closed: "stop",
  observation_required: "observe",
  screen_changed: "observe",
  app_not_found: "replan",
  app_ambiguous: "replan",
  launch_failed: "replan",
  browser_unsupported: "human",
  device_not_found: "human",
  device_access_denied: "human",
  device_locked: "human",
  device_busy: "wait",
  device_offline: "reconnect",
  device_unauthorized: "human",
  connection_lost: "reconnect",
  command_failed: "observe",
  tree_unavailable: "replan",
  capture_failed: "observe",
  input_permission_denied: "human",
  unicode_input_unavailable: "replan",
  model_not_configured: "human",
  model_unreachable: "human",
  model_unauthorized: "human",
  model_error: "human",
  model_reply_unusable: "stop",
  storage_failed: "human",
  budget_exhausted: "stop",
  cancelled: "stop",
  internal_error: "stop",
} as const satisfies Record<string, Recovery>;

export type ErrorCode = keyof typeof errorCodes;
