import type { ActivityManager } from "../../system/activity-manager.ts";
import type { App, Page } from "../../system/app.ts";
import type { PackageManager } from "../../system/package-manager.ts";
import { timerApp } from "../timer.ts";

export const storePackage = "com.android.vending";
export const installMs = 1200;

export interface StoreState {
  /** This is the top page of the store's task, even behind another app. It is null when the store is not running. */
  page: "home" | "search" | "details" | "notFound" | null;
  /** This is the id that the `details` or `notFound` page was asked for. */
  shownPackage: string | null;
}

export interface Listing {
  app: App;
  maker: string;
  about: string;
}

export const catalogue: Listing[] = [
  { app: timerApp, maker: "Example Apps", about: "A plain kitchen timer with large digits and no adverts." },
];

export class StoreModel {
  readonly shown = new WeakMap<Page, StoreState>();
  /** This holds the start time of each running download. */
  readonly downloads = new Map<App, number>();

  /** The download continues after its page has closed. */
  install(app: App, packages: PackageManager): void {
    if (this.downloads.has(app)) return;
    this.downloads.set(app, performance.now());
    setTimeout(() => {
      this.downloads.delete(app);
      packages.install(app);
    }, installMs);
  }

  state(activities: ActivityManager): StoreState {
    const top = activities.topPageOf(storePackage);
    return (top && this.shown.get(top)) ?? { page: null, shownPackage: null };
  }
}
