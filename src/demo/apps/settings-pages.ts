import { androidRelease } from "../profile.ts";
import type { Services } from "../system/services.ts";
import type { Toggle } from "../system/settings-store.ts";
import { batteryLevel } from "../system/system-bars.ts";
import type { IconName } from "../views/icons.ts";
import { iconColors, landmarkColors } from "../views/theme.ts";

/** This is a row of Settings. It opens a page, flips a switch, or only informs. */
export interface Preference {
  title: string;
  summary?: string;
  icon?: [name: IconName, color: string];
  opens?: SettingsPage;
  toggle?: Toggle;
}

export interface SettingsPage {
  title: string;
  /** These are the activity and the intent actions that open the page directly. */
  shortcut?: [activity: string, ...actions: string[]];
  /** Each group is drawn as one card. */
  groups(services: Services): Preference[][];
}

const { indigo, navy, sky, green, pink, red, brown } = iconColors;

const internet: SettingsPage = {
  title: "Internet",
  shortcut: ["WifiSettingsActivity", "WIFI_SETTINGS"],
  groups: ({ settings }) => [
    [
      { title: "Wi-Fi", icon: ["wifi", landmarkColors.wifiRow], toggle: "wifi" },
      { title: "Mobile data", summary: "Demo Mobile, 5G", icon: ["signal", indigo], toggle: "mobileData" },
    ],
    settings.isOn("wifi")
      ? [
          { title: "Home network", summary: "Connected", icon: ["wifi", green] },
          { title: "Office guest", summary: "Saved", icon: ["lock", navy] },
          { title: "Library", summary: "Open network", icon: ["wifi", navy] },
        ]
      : [{ title: "Wi-Fi is off", summary: "Turn it on to see the networks nearby" }],
  ],
};

const network: SettingsPage = {
  title: "Network & internet",
  shortcut: ["NetworkDashboardActivity", "WIRELESS_SETTINGS", "AIRPLANE_MODE_SETTINGS"],
  groups: ({ settings }) => [
    [
      {
        title: "Internet",
        summary: settings.isOn("wifi") ? "Home network" : "Not connected to Wi-Fi",
        icon: ["globe", landmarkColors.internetRow],
        opens: internet,
      },
      { title: "Airplane mode", icon: ["airplane", sky], toggle: "airplaneMode" },
      { title: "Roaming", summary: "Use mobile data abroad", icon: ["hotspot", green], toggle: "roaming" },
    ],
    [{ title: "Private DNS", summary: "Automatic" }],
  ],
};

const connectedDevices: SettingsPage = {
  title: "Connected devices",
  shortcut: ["ConnectedDeviceDashboardActivity", "BLUETOOTH_SETTINGS"],
  groups: () => [
    [{ title: "Bluetooth", icon: ["bluetooth", indigo], toggle: "bluetooth" }],
    [
      { title: "USB", summary: "Debugging connected", icon: ["devices", green] },
      { title: "Kitchen speaker", summary: "Saved", icon: ["volume", pink] },
    ],
  ],
};

const apps: SettingsPage = {
  title: "Apps",
  shortcut: ["ManageApplicationsActivity", "APPLICATION_SETTINGS"],
  groups: ({ packages }) => [
    packages
      .launchable()
      .map(({ app }) => ({ title: app.label, summary: app.package, icon: [app.icon.name, app.icon.color] })),
  ],
};

export function appInfo(packageName: string): SettingsPage {
  return {
    title: "App info",
    groups({ packages }) {
      const app = packages.apps.find((candidate) => candidate.package === packageName);
      if (!app) return [[{ title: "App not found", summary: packageName }]];
      return [
        [{ title: app.label, summary: app.package, icon: [app.icon.name, app.icon.color] }],
        [{ title: "Version", summary: "1.0" }],
      ];
    },
  };
}

const notifications: SettingsPage = {
  title: "Notifications",
  shortcut: ["ConfigureNotificationSettingsActivity", "NOTIFICATION_SETTINGS"],
  groups: () => [
    [
      { title: "Notifications on lock screen", toggle: "lockScreenNotifications" },
      { title: "Notification dot on app icon", toggle: "notificationDots" },
    ],
  ],
};

const battery: SettingsPage = {
  title: "Battery",
  shortcut: ["BatterySaverSettingsActivity", "BATTERY_SAVER_SETTINGS"],
  groups: () => [
    [{ title: `${batteryLevel}%`, summary: "Charging over USB", icon: ["battery", green] }],
    [
      { title: "Battery Saver", summary: "Limit background activity", toggle: "batterySaver" },
      { title: "Battery percentage", summary: "Show it in the status bar", toggle: "batteryPercentage" },
    ],
  ],
};

const storage: SettingsPage = {
  title: "Storage",
  shortcut: ["StorageDashboardActivity", "INTERNAL_STORAGE_SETTINGS"],
  groups: () => [
    [{ title: "41 GB used", summary: "128 GB in total", icon: ["storage", brown] }],
    [
      { title: "Images", summary: "19 GB" },
      { title: "Apps", summary: "8 GB" },
      { title: "System", summary: "14 GB" },
    ],
  ],
};

const sound: SettingsPage = {
  title: "Sound & vibration",
  shortcut: ["SoundSettingsActivity", "SOUND_SETTINGS", "ZEN_MODE_SETTINGS"],
  groups: () => [
    [{ title: "Do Not Disturb", icon: ["moon", navy], toggle: "doNotDisturb" }],
    [
      { title: "Touch sounds", toggle: "touchSounds" },
      { title: "Vibration & haptics", toggle: "vibration" },
    ],
  ],
};

const display: SettingsPage = {
  title: "Display",
  shortcut: ["DisplaySettingsActivity", "DISPLAY_SETTINGS", "NIGHT_DISPLAY_SETTINGS"],
  groups: () => [
    [
      { title: "Dark theme", icon: ["moon", navy], toggle: "darkTheme" },
      { title: "Night Light", summary: "Tint the screen amber", icon: ["sun", pink], toggle: "nightLight" },
    ],
    [
      { title: "Adaptive brightness", toggle: "adaptiveBrightness" },
      { title: "Auto-rotate screen", toggle: "autoRotate" },
    ],
  ],
};

const accessibility: SettingsPage = {
  title: "Accessibility",
  shortcut: ["AccessibilitySettingsActivity", "ACCESSIBILITY_SETTINGS"],
  groups: () => [[{ title: "High contrast text", toggle: "highContrastText" }]],
};

const security: SettingsPage = {
  title: "Security & privacy",
  shortcut: ["SecurityDashboardActivity", "SECURITY_SETTINGS", "PRIVACY_SETTINGS"],
  groups: () => [
    [
      { title: "Screen lock", summary: "None" },
      { title: "Show passwords", summary: "Briefly, as you type", toggle: "showPasswords" },
    ],
  ],
};

const location: SettingsPage = {
  title: "Location",
  shortcut: ["LocationSettingsActivity", "LOCATION_SOURCE_SETTINGS"],
  groups: () => [[{ title: "Use location", icon: ["location", red], toggle: "location" }]],
};

const dateAndTime: SettingsPage = {
  title: "Date & time",
  shortcut: ["DateTimeSettingsActivity", "DATE_SETTINGS"],
  groups: () => [
    [
      { title: "Set time automatically", toggle: "automaticTime" },
      { title: "Use 24-hour format", toggle: "twentyFourHourClock" },
    ],
  ],
};

const about: SettingsPage = {
  title: "About phone",
  shortcut: ["MyDeviceInfoActivity", "DEVICE_INFO_SETTINGS"],
  groups: ({ profile, serial }) => [
    [
      { title: "Model", summary: profile.current.model },
      { title: "Android version", summary: androidRelease(profile.current) },
      { title: "Serial number", summary: serial },
    ],
  ],
};

function link(opens: SettingsPage, summary: string, icon: IconName, color: string): Preference {
  return { title: opens.title, summary, icon: [icon, color], opens };
}

export const settingsHome: SettingsPage = {
  title: "Settings",
  groups: ({ settings, profile }) => [
    [
      link(network, "Mobile, Wi-Fi, airplane mode", "wifi", landmarkColors.networkRow),
      link(connectedDevices, "Bluetooth, pairing", "devices", indigo),
    ],
    [
      link(apps, "Installed apps", "apps", navy),
      link(notifications, "Lock screen, dots", "bell", pink),
      link(sound, "Haptics, Do Not Disturb", "volume", red),
      link(display, "Dark theme, brightness", "sun", sky),
    ],
    [
      link(battery, `${batteryLevel}%, charging`, "battery", green),
      link(storage, "32% used", "storage", brown),
    ],
    [
      link(security, "Screen lock, passwords", "lock", indigo),
      link(location, settings.isOn("location") ? "On" : "Off", "location", red),
      link(accessibility, "Text contrast", "person", pink),
    ],
    [link(dateAndTime, "Clock format", "clock", sky), link(about, profile.current.model, "info", navy)],
  ],
};

/** Lists every page that can be reached from this one. */
export function pagesUnder(page: SettingsPage, services: Services): SettingsPage[] {
  return page
    .groups(services)
    .flat()
    .flatMap(({ opens }) => (opens ? [opens, ...pagesUnder(opens, services)] : []));
}
