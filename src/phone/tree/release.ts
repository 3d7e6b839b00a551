/** The tree reader that Tapline ships. The launcher calls private methods, which change between agent-device's releases. */
export const treeReaderRelease = {
  captureVersion: "0.21.36",
  captureSha256: "0f6919fc3b039dfcee98538935547f4d3377d64eaf90ef6455a3378c7c347d42",
  /** Of the whole jar. */
  sha256: "a452b212dfcc66a9a65f9e12f5d7223f34f7ff287117f9c0deb587217331ec89",
} as const;
