import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, list } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { spinner } from "../lab/motion-pages.ts";
import { scaffold } from "../scaffold.ts";
import type { Member } from "./model.ts";

const rowHeight = 64;
const batchSize = 50;
const loadingMs = 600;

/** The list fetches a batch each time that it reaches its end, and until then says that it cannot scroll. */
export function membersPage(services: Services, members: readonly Member[]): Page {
  const scroller = new Scroller();
  let loaded = batchSize;
  let isFetching = false;
  const fetchMore = (): void => {
    if (isFetching) return;
    isFetching = true;
    setTimeout(() => {
      loaded += batchSize;
      isFetching = false;
    }, loadingMs);
  };
  return {
    activity: ".MembersActivity",
    isLoading: () => isFetching,
    build(theme) {
      const rows = members.slice(0, loaded).map((member) => memberRow(theme, member));
      const footer = column([spinner(theme)], {
        height: rowHeight,
        align: "center",
        justify: "center",
        // As in a RecyclerView, the fetch starts when the last row comes into view.
        draw: fetchMore,
      });
      const content = loaded < members.length ? [...rows, footer] : rows;
      return scaffold(services, theme, "Members", [list(scroller, content, { id: "members" })]);
    },
  };
}

/** A row at the edge can show its name without its points, or the reverse. */
function memberRow(theme: Theme, { name, points }: Member): Widget {
  const texts = [
    label(name, { size: 17, color: theme.text }, { id: "name" }),
    label(`${points} points`, { size: 14, color: theme.secondaryText }, { id: "points" }),
  ];
  return column(texts, { id: "member", height: rowHeight, padding: [0, 24], justify: "center" });
}
