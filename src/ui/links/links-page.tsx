import type { JSX } from "preact";

export function LinksPage(): JSX.Element {
  return <main />;
}
