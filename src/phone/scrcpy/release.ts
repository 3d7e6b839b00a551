/** The scrcpy server that Tapline ships. ya-webadb's client speaks no later version. */
export const scrcpyRelease = {
  version: "3.3.3",
  sha256: "7e70323ba7f259649dd4acce97ac4fefbae8102b2c6d91e2e7be613fd5354be0",
} as const;
