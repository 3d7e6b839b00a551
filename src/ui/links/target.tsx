import type { JSX } from "preact";
import type { Link } from "../../core/records/link.ts";

/** A link's action and template, with its placeholders set off. */
export function Target({ link: { action, template } }: { link: Link }): JSX.Element {
  const parts = [action, template]
    .filter(Boolean)
    .join(" ")
    .split(/(\{\w+\})/);
  return (
    <code class="link-target">
      {parts.map((part, index) => (index % 2 === 1 ? <var key={index}>{part}</var> : part))}
    </code>
  );
}
