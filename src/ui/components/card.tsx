import type { ComponentProps, JSX } from "preact";

/** A region of a page, named by its heading. */
export function Card({
  title,
  children,
  ...attributes
}: ComponentProps<"section"> & { title: string }): JSX.Element {
  return (
    <section class="card padded stack" aria-label={title} {...attributes}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
