import type { Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { column, label, list } from "../../views/controls.ts";
import { Scroller } from "../../views/scroller.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { spinner } from "../lab/motion-pages.ts";
import { scaffold } from "../scaffold.ts";
import type { Member, Paging } from "./model.ts";

const rowHeight = 64;

/** The list fetches a batch each time that it reaches its end, and until then says that it cannot scroll. */
export function membersPage(
  services: Services,
  members: readonly Member[],
  { batchSize = 50, delaysMs = [600], footer = "spinner" }: Partial<Paging>,
): Page {
  const scroller = new Scroller();
  let batches = 1;
  let arrivesAt: number | undefined;
  const fetchMore: Widget["draw"] = (_canvas, _rect, frame) => {
    if (arrivesAt === undefined) {
      const delayMs = delaysMs[batches - 1] ?? delaysMs.at(-1) ?? 0;
      arrivesAt = frame.now + delayMs;
      setTimeout(() => {
        batches++;
        arrivesAt = undefined;
      }, delayMs);
    }
    frame.changesAt(arrivesAt);
  };
  return {
    activity: ".MembersActivity",
    isLoading: () => arrivesAt !== undefined,
    build(theme) {
      const rows = members.slice(0, batches * batchSize).map((member) => memberRow(theme, member));
      if (rows.length < members.length) {
        rows.push(...footerRows(theme, footer));
        // As in a RecyclerView, the fetch starts when the last row comes into view.
        rows.push({ ...rows.pop(), draw: fetchMore });
      }
      return scaffold(services, theme, "Members", [list(scroller, rows, { id: "members" })]);
    },
  };
}

function footerRows(theme: Theme, footer: Paging["footer"]): Widget[] {
  const bar: Widget = { width: 240, height: 20, fill: theme.secondaryText };
  const contents = {
    spinner: [spinner(theme)],
    drawnSpinner: [{ ...spinner(theme), className: "android.view.View" }],
    text: [label("Loading…", { size: 14, color: theme.secondaryText })],
    skeleton: [bar, bar, bar],
    none: [],
  };
  return contents[footer].map((child) =>
    column([child], { height: rowHeight, align: "center", justify: "center" }),
  );
}

/** A row at the edge can show its name without its points, or the reverse. */
function memberRow(theme: Theme, { name, points }: Member): Widget {
  const texts = [
    label(name, { size: 17, color: theme.text }, { id: "name" }),
    label(`${points} points`, { size: 14, color: theme.secondaryText }, { id: "points" }),
  ];
  return column(texts, { id: "member", height: rowHeight, padding: [0, 24], justify: "center" });
}
