import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string | undefined;
  /** A sentence, or a paragraph of the caller's own. */
  lead: string | JSX.Element;
  back?: { href: string; label: string };
  /** The page's main controls. */
  children?: ComponentChildren;
}

export function PageHeader({ title, lead, back, children }: Props): JSX.Element {
  return (
    <header class="page-header">
      <div>
        {back && (
          <a class="back-link" href={back.href}>
            {back.label}
          </a>
        )}
        <h1>{title}</h1>
        {typeof lead === "string" ? <p>{lead}</p> : lead}
      </div>
      {children && <div class="button-row">{children}</div>}
    </header>
  );
}
