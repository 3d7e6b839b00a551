import type { Dialog } from "../views/controls.ts";
import type { IconName } from "../views/icons.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";

export interface Intent {
  action?: string;
  categories: string[];
  data?: string;
  flags?: number;
  package?: string;
  component?: string;
  extras: Record<string, string>;
}

/** A running activity. */
export interface Page {
  /** Its class. A leading dot stands for the app's package. */
  activity: string;
  /** What `state()` calls it. */
  name?: string;
  /** It does not shrink for the keyboard, so its lowest controls lie under the keys. */
  keepsSize?: boolean;
  /** Shows the wallpaper, with light system bars over it. */
  onWallpaper?: boolean;
  /** FLAG_SECURE: every capture of it is black. */
  secure?: boolean;
  /** It sends accessibility events without a pause, as a playing video does. */
  neverIdle?: boolean;
  /** It has no accessibility tree: its dump is one bare view. */
  drawnOnCanvas?: boolean;
  /** It lies over another app, comes and goes with no transition, and closes when it leaves the front. */
  floating?: boolean;
  dialog?: Dialog | undefined;
  build(theme: Theme): Widget;
  /** Whether it has yet to show what it was asked for. */
  isLoading?(): boolean;
  /** Called when it comes to the front. */
  onResume?(): void;
  /** The page that Back finds when a link has started the app on this one. */
  parent?(): Page;
}

export interface IntentFilter {
  /** The class of the activity or receiver. One with several filters is listed once for each. */
  name: string;
  actions: string[];
  categories?: string[];
  schemes?: string[];
  /** Without this, a link with any host matches. */
  hosts?: string[];
  /** Without this, a link with any path matches. */
  paths?: { type: "LITERAL" | "PREFIX"; text: string }[];
}

/** An exported activity, as the app's manifest declares it. */
export interface ActivityEntry extends IntentFilter {
  /** Without this, it is always enabled. */
  enabled?(): boolean;
  /** It gives way to any other that matches, as a browser does to an app's verified links. */
  lastResort?: boolean;
  open(intent: Intent): Page;
}

export interface App {
  package: string;
  label: string;
  isSystem: boolean;
  icon: { name: IconName; color: string };
  activities: ActivityEntry[];
  /** They are only declared: no broadcast reaches them. */
  receivers?: IntentFilter[];
  /** It can be launched, but has no icon on the home screen. */
  offHomeScreen?: boolean;
  /** Its icon is in the home screen's upper row. */
  inUpperRow?: boolean;
  /** What `open("app:name")` puts over its first page, by name. */
  routes?: Record<string, () => Page[]>;
  /** Without this, the phone has it from the moment that it is installed. */
  present?(): boolean;
  /** Puts back what it held when the phone was new. */
  clearData?(): void;
}

export const mainAction = "android.intent.action.MAIN";
export const viewAction = "android.intent.action.VIEW";
export const defaultCategory = "android.intent.category.DEFAULT";
export const browsableCategory = "android.intent.category.BROWSABLE";
export const launcherCategory = "android.intent.category.LAUNCHER";
export const homeCategory = "android.intent.category.HOME";

/** Declares an activity that the app's icon on the home screen opens. */
export function launcherActivity(name: string, open: ActivityEntry["open"]): ActivityEntry {
  return { name, actions: [mainAction], categories: [launcherCategory], open };
}

/** Declares an activity that opens the links which match the filter. */
export function linkActivity(
  name: string,
  filter: Partial<ActivityEntry>,
  open: ActivityEntry["open"],
): ActivityEntry {
  return { name, actions: [viewAction], categories: [browsableCategory], ...filter, open };
}

export function fullClassName(packageName: string, activity: string): string {
  return activity.startsWith(".") ? packageName + activity : activity;
}
