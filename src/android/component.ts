export interface Component {
  package: string;
  /** The full class name. It need not begin with the package. */
  activity: string;
}

/** Reads `pkg/.Class` or `pkg/full.Class`. */
export function parseComponent(text: string): Component | undefined {
  const [, packageName, className] = /^([\w.]{1,255})\/([\p{L}\p{M}\p{N}_.$-]{1,1000})$/u.exec(text) ?? [];
  if (!packageName || !className) return undefined;
  return { package: packageName, activity: className.startsWith(".") ? packageName + className : className };
}

export function isPackageName(text: string): boolean {
  return text.length <= 255 && /^[A-Za-z]\w*(?:\.\w+)+$/.test(text);
}
