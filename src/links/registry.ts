/** A page that opens in one step. */
export interface Link {
  id: string;
  package: string;
  /** An intent action, for pages that have no URL. */
  action?: string;
  /** A URL with `{name}` placeholders. */
  template?: string;
  /** Who says that it works: the app's maker or Android's source, a community list, or no one. None was tried here. */
  source: "maker" | "community" | "unverified";
}

function settings(source: Link["source"], pages: Record<string, string>): Link[] {
  return Object.entries(pages).map(([page, action]) => ({
    id: `settings.${page}`,
    package: "com.android.settings",
    action: `android.settings.${action}`,
    source,
  }));
}

function app(
  name: string,
  packageName: string,
  source: Link["source"],
  pages: Record<string, string>,
): Link[] {
  return Object.entries(pages).map(([page, template]) => ({
    id: `${name}.${page}`,
    package: packageName,
    template,
    source,
  }));
}

export const registry: readonly Link[] = [
  ...settings("maker", {
    wifi: "WIFI_SETTINGS",
    network: "WIRELESS_SETTINGS",
    bluetooth: "BLUETOOTH_SETTINGS",
    airplane_mode: "AIRPLANE_MODE_SETTINGS",
    vpn: "VPN_SETTINGS",
    display: "DISPLAY_SETTINGS",
    night_light: "NIGHT_DISPLAY_SETTINGS",
    sound: "SOUND_SETTINGS",
    date_and_time: "DATE_SETTINGS",
    language: "LOCALE_SETTINGS",
    keyboards: "INPUT_METHOD_SETTINGS",
    accessibility: "ACCESSIBILITY_SETTINGS",
    security: "SECURITY_SETTINGS",
    privacy: "PRIVACY_SETTINGS",
    cast: "CAST_SETTINGS",
  }),
  ...settings("community", {
    home: "SETTINGS",
    location: "LOCATION_SOURCE_SETTINGS",
    apps: "APPLICATION_SETTINGS",
    battery_saver: "BATTERY_SAVER_SETTINGS",
    storage: "INTERNAL_STORAGE_SETTINGS",
    notifications: "NOTIFICATION_SETTINGS",
    do_not_disturb: "ZEN_MODE_SETTINGS",
  }),
  ...settings("community", { app_info: "APPLICATION_DETAILS_SETTINGS" }).map((link) => ({
    ...link,
    template: "package:{package}",
  })),
  ...app("maps", "com.google.android.apps.maps", "maker", {
    search: "geo:0,0?q={query}",
    position: "geo:{latitude},{longitude}?z={zoom}",
  }),
  ...app("play", "com.android.vending", "maker", {
    listing: "market://details?id={package}",
    search: "market://search?q={query}&c=apps",
  }),
  ...app("youtube", "com.google.android.youtube", "community", { video: "vnd.youtube:{id}" }),
  ...app("youtube", "com.google.android.youtube", "unverified", {
    search: "https://www.youtube.com/results?search_query={query}",
  }),
  ...app("spotify", "com.spotify.music", "maker", { album: "spotify:album:{id}" }),
  ...app("spotify", "com.spotify.music", "community", { track: "spotify:track:{id}" }),
  ...app("spotify", "com.spotify.music", "unverified", { search: "spotify:search:{query}" }),
  ...app("x", "com.twitter.android", "community", { profile: "twitter://user?screen_name={name}" }),
  ...app("instagram", "com.instagram.android", "community", { profile: "instagram://user?username={name}" }),
  ...app("telegram", "org.telegram.messenger", "maker", { chat: "tg://resolve?domain={name}" }),
  ...app("whatsapp", "com.whatsapp", "community", { draft: "https://wa.me/{number}?text={text}" }),
  ...app("amap", "com.autonavi.minimap", "community", {
    search: "androidamap://poi?sourceApplication=tapline&keywords={query}",
  }),
  ...app("bilibili", "tv.danmaku.bili", "community", {
    search: "bilibili://search?keyword={query}",
    video: "bilibili://video/{id}",
    profile: "bilibili://space/{id}",
    live: "bilibili://live/{room}",
  }),
  ...app("taobao", "com.taobao.taobao", "community", {
    search: "taobao://s.taobao.com/search?q={query}",
    item: "taobao://item.taobao.com/item.htm?id={id}",
  }),
  ...app("xiaohongshu", "com.xingin.xhs", "maker", {
    home: "xhsdiscover://home",
    note: "xhsdiscover://item/{id}",
  }),
  ...app("xiaohongshu", "com.xingin.xhs", "unverified", {
    search: "xhsdiscover://search/result?keyword={query}",
  }),
  ...app("weibo", "com.sina.weibo", "community", { search: "sinaweibo://searchall?q={query}" }),
  ...app("zhihu", "com.zhihu.android", "community", { search: "zhihu://search?q={query}&type=content" }),
  ...app("kuaishou", "com.smile.gifmaker", "community", { search: "kwai://search?keyword={query}" }),
  ...app("xianyu", "com.taobao.idlefish", "community", { search: "fleamarket://search?keyword={query}" }),
];
