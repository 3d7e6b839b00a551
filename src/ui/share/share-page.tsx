import type { JSX } from "preact";

export function SharePage(): JSX.Element {
  return <main />;
}
