import type { App, Page } from "../../system/app.ts";
import type { Services } from "../../system/services.ts";
import { appBar, column, heading, label, list, roundIcon, row, textButton } from "../../views/controls.ts";
import { fillRounded } from "../../views/paint.ts";
import { Scroller } from "../../views/scroller.ts";
import type { Theme } from "../../views/theme.ts";
import type { Widget } from "../../views/widget.ts";
import { remark } from "../scaffold.ts";
import { catalogue, installMs, type Listing, type StoreModel } from "./model.ts";

const activity = "com.google.android.finsky.activities.MainActivity";

/** Lists every app, or only those whose name or id contains the query. */
export function cataloguePage(services: Services, model: StoreModel, query?: string): Page {
  const scroller = new Scroller();
  const wanted = query?.trim().toLowerCase() ?? "";
  const found = catalogue.filter(({ app }) => `${app.label} ${app.package}`.toLowerCase().includes(wanted));
  const page: Page = {
    activity,
    build(theme) {
      const rows = found.map((listing) => ({
        ...appHeader(theme, listing, 56),
        padding: 16,
        fill: theme.card,
        radius: 26,
        onTap: () => services.activities.open(detailsPage(services, model, listing.app.package)),
      }));
      const content = [
        heading(theme, "Play Store", { padding: [48, 8, 12, 8] }),
        ...(query ? [remark(theme, `Results for “${query}”`, { id: "search_query" })] : []),
        ...(rows.length > 0 ? rows : [remark(theme, "No results", { id: "no_results" })]),
      ];
      return list(scroller, content, { id: "catalogue", padding: [0, 16, 16, 16], gap: 12 });
    },
  };
  model.shown.set(page, { page: query === undefined ? "home" : "search", shownPackage: null });
  return page;
}

export function detailsPage(services: Services, model: StoreModel, id: string): Page {
  const scroller = new Scroller();
  const listing = catalogue.find(({ app }) => app.package === id);
  const page: Page = {
    activity,
    build(theme) {
      const bar = appBar(theme, () => services.activities.finish());
      if (!listing) {
        const message = label("Item not found", { size: 22, color: theme.text }, { id: "error_message" });
        return column([bar, column([message], { grow: 1, align: "center", justify: "center" })]);
      }
      const content = [
        { ...appHeader(theme, listing, 76), padding: 8 },
        installControl(services, model, theme, listing.app),
        remark(theme, listing.about, { id: "about" }),
      ];
      return column([bar, list(scroller, content, { id: "details", padding: [4, 16], gap: 20 })]);
    },
  };
  model.shown.set(page, { page: listing ? "details" : "notFound", shownPackage: id });
  return page;
}

function installControl(
  { packages, activities }: Services,
  model: StoreModel,
  theme: Theme,
  app: App,
): Widget {
  const startedAt = model.downloads.get(app);
  if (startedAt !== undefined) {
    const parts = [remark(theme, "Installing…", { id: "install_status" }), progressBar(theme, startedAt)];
    return column(parts, { height: 48, justify: "center", gap: 8 });
  }
  const look = { height: 48, radius: 24, fill: theme.accent };
  const installed = packages.launchable().find((match) => match.app === app);
  if (installed)
    return textButton("Open", theme.onAccent, {
      ...look,
      id: "open",
      onTap: () => activities.start(installed),
    });
  return textButton("Install", theme.onAccent, {
    ...look,
    id: "install",
    onTap: () => model.install(app, packages),
  });
}

function progressBar(theme: Theme, startedAt: number): Widget {
  return {
    className: "android.widget.ProgressBar",
    height: 6,
    radius: 3,
    fill: theme.track,
    draw(canvas, rect, frame) {
      fillRounded(
        canvas,
        { ...rect, width: rect.width * frame.progress(startedAt, installMs) },
        3,
        theme.accent,
      );
    },
  };
}

function appHeader(theme: Theme, { app, maker }: Listing, size: number): Widget {
  const texts = [
    label(app.label, { size: size / 3, color: theme.text }, { id: "app_name" }),
    label(maker, { size: 14, color: theme.secondaryText }, { id: "app_maker" }),
  ];
  const badge = { ...roundIcon(app.icon.name, app.icon.color, size), radius: 18 };
  return row([badge, column(texts, { grow: 1, gap: 2 })], { gap: 18 });
}
