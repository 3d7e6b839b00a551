import type { JSX } from "preact";

export function BatchesPage(): JSX.Element {
  return <main />;
}
