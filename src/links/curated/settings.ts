import type { CuratedApp, Page, Source } from "./curated-app.ts";

function page(action: string, source: Source, keywords: string): Page {
  return { action: `android.settings.${action}`, source, keywords };
}

export const settingsApp: CuratedApp = {
  name: "settings",
  package: "com.android.settings",
  labels: ["Settings", "设置"],
  pages: {
    home: page("SETTINGS", "community", "settings, 设置"),
    wifi: page("WIFI_SETTINGS", "maker", "wifi, wi-fi, wlan, 无线网"),
    network: page("WIRELESS_SETTINGS", "maker", "network, mobile data, hotspot, 网络, 热点"),
    bluetooth: page("BLUETOOTH_SETTINGS", "maker", "bluetooth, 蓝牙"),
    airplane_mode: page("AIRPLANE_MODE_SETTINGS", "maker", "airplane, flight mode, 飞行模式"),
    vpn: page("VPN_SETTINGS", "maker", "vpn"),
    display: page(
      "DISPLAY_SETTINGS",
      "maker",
      "display, brightness, dark theme, dark mode, font size, screen timeout, 显示, 亮度, 深色, 字体",
    ),
    night_light: page("NIGHT_DISPLAY_SETTINGS", "maker", "night light, 护眼, 夜间模式"),
    sound: page("SOUND_SETTINGS", "maker", "sound, volume, ringtone, vibration, 声音, 音量, 铃声"),
    date_and_time: page("DATE_SETTINGS", "maker", "date and time, time zone, 24-hour, 日期, 时区"),
    language: page("LOCALE_SETTINGS", "maker", "language, 语言"),
    keyboards: page("INPUT_METHOD_SETTINGS", "maker", "keyboard, input method, 键盘, 输入法"),
    accessibility: page("ACCESSIBILITY_SETTINGS", "maker", "accessibility, talkback, 无障碍"),
    security: page("SECURITY_SETTINGS", "maker", "security, screen lock, 安全, 锁屏"),
    privacy: page("PRIVACY_SETTINGS", "maker", "privacy, 隐私"),
    cast: page("CAST_SETTINGS", "maker", "cast, screen mirroring, 投屏"),
    location: page("LOCATION_SOURCE_SETTINGS", "community", "location, gps, 定位, 位置信息"),
    apps: page("APPLICATION_SETTINGS", "community", "installed apps, all apps, uninstall, 应用管理, 卸载"),
    battery_saver: page("BATTERY_SAVER_SETTINGS", "community", "battery, power saving, 省电, 电池"),
    storage: page("INTERNAL_STORAGE_SETTINGS", "community", "storage, free space, 存储"),
    notifications: page("NOTIFICATION_SETTINGS", "community", "notification, 通知"),
    do_not_disturb: page("ZEN_MODE_SETTINGS", "community", "do not disturb, dnd, 勿扰, 免打扰"),
    app_info: {
      ...page(
        "APPLICATION_DETAILS_SETTINGS",
        "community",
        "app info, permission, force stop, cache, uninstall, 应用信息, 权限, 缓存, 卸载",
      ),
      template: "package:{package}",
    },
  },
};
