export const protocolNames = ["chat", "responses", "anthropic"] as const;
export const dialectNames = ["json", "autoglm", "ui-tars", "mobile-use", "glm-v"] as const;
export const coordinateNames = ["normalized", "pixels"] as const;
export const axisOrders = ["xy", "yx"] as const;
export const thinkingChoices = ["auto", "on", "off"] as const;

/** An extra header with such a name is a credential, and is kept and hidden as a key is. */
export function isSecretHeader(name: string): boolean {
  return /auth|key|token|secret|password|cookie|session|credential|signature|jwt|^(?:sig|code)$/i.test(name);
}
