import type { JSX } from "preact";

export function FlowsPage(): JSX.Element {
  return <main />;
}
