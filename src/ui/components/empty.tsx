import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n/text.ts";
import { Icon, Spinner, type IconName } from "./icon.tsx";

interface Props {
  icon: IconName;
  title: string;
  help: string;
  /** As `main` it is the whole page, and its title the page's heading. */
  frame?: "main" | "div";
  /** What to do next. */
  children?: ComponentChildren;
}

/** An empty state that says why there is nothing to show. */
export function Empty({ icon, title, help, frame: Frame = "div", children }: Props): JSX.Element {
  const Heading = Frame === "main" ? "h1" : "h2";
  return (
    <Frame class="empty">
      <Icon name={icon} />
      <Heading>{title}</Heading>
      <p>{help}</p>
      {children}
    </Frame>
  );
}

export function Loading({ frame: Frame = "div" }: Pick<Props, "frame">): JSX.Element {
  return (
    <Frame class="empty loading" aria-busy="true">
      <Spinner />
      <span class="visually-hidden">{t("shell.loading")}</span>
    </Frame>
  );
}
