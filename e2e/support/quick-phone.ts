/** For a test that is not about pixels or animations. Every frame is encoded and decoded in software. */
export const quickPhone = {
  width: 216,
  height: 480,
  transitionMs: 0,
  cursorBlinks: false,
  authorizationDelayMs: 0,
};
