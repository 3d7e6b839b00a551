import type { ProfileStore } from "../profile.ts";
import type { Dialog } from "../views/controls.ts";
import type { IconName } from "../views/icons.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import type { ActivityManager } from "./activity-manager.ts";
import type { AppErrors } from "./app-errors.ts";
import type { Clipboard } from "./clipboard.ts";
import type { InputMethod } from "./input-method.ts";
import type { Keyguard } from "./keyguard.ts";
import type { PackageManager } from "./package-manager.ts";
import type { Permissions } from "./permissions.ts";
import type { SettingsStore } from "./settings-store.ts";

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
  /** Called when it comes to the front. */
  onResume?(): void;
}

/** An exported activity, as the app's manifest declares it. */
export interface ActivityEntry {
  name: string;
  actions: string[];
  categories?: string[];
  schemes?: string[];
  /** Without this, a link with any host matches. */
  hosts?: string[];
  /** Without this, it is always enabled. */
  enabled?(): boolean;
  open(intent: Intent): Page;
}

export interface App {
  package: string;
  label: string;
  isSystem: boolean;
  icon: { name: IconName; color: string };
  activities: ActivityEntry[];
}

/** What Android offers to apps. */
export interface Services {
  readonly serial: string;
  readonly profile: ProfileStore;
  readonly settings: SettingsStore;
  readonly packages: PackageManager;
  readonly activities: ActivityManager;
  readonly inputMethod: InputMethod;
  readonly clipboard: Clipboard;
  readonly keyguard: Keyguard;
  readonly appErrors: AppErrors;
  readonly permissions: Permissions;
}

export const mainAction = "android.intent.action.MAIN";
export const viewAction = "android.intent.action.VIEW";
export const browsableCategory = "android.intent.category.BROWSABLE";
export const launcherCategory = "android.intent.category.LAUNCHER";
export const homeCategory = "android.intent.category.HOME";

export function fullClassName(packageName: string, activity: string): string {
  return activity.startsWith(".") ? packageName + activity : activity;
}
