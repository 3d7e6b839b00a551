import type { CuratedApp } from "./curated-app.ts";

export const westernApps: CuratedApp[] = [
  {
    name: "maps",
    package: "com.google.android.apps.maps",
    labels: ["Google Maps", "Maps", "谷歌地图"],
    pages: {
      search: { template: "geo:0,0?q={query}", source: "maker", keywords: "map, nearby, 地图, 附近" },
      position: {
        template: "geo:{latitude},{longitude}?z={zoom}",
        source: "maker",
        keywords: "coordinates, latitude, 坐标",
      },
      navigate: {
        template: "google.navigation:q={place}",
        source: "maker",
        keywords: "navigate, navigation, directions, 导航",
      },
    },
  },
  {
    name: "play",
    package: "com.android.vending",
    labels: ["Play Store", "Google Play", "Google Play Store", "Play 商店"],
    pages: {
      listing: { template: "market://details?id={package}", source: "maker", keywords: "install, 安装" },
      web_listing: { template: "https://play.google.com/store/apps/details?id={package}", source: "maker" },
      search: {
        template: "market://search?q={query}&c=apps",
        source: "maker",
        keywords: "install, app store, 安装, 应用商店",
      },
    },
  },
  {
    name: "youtube",
    package: "com.google.android.youtube",
    labels: ["YouTube", "油管"],
    pages: {
      video: { template: "vnd.youtube:{id}", source: "community" },
      search: { template: "https://www.youtube.com/results?search_query={query}", source: "unverified" },
    },
  },
  {
    name: "chrome",
    package: "com.android.chrome",
    labels: ["Chrome", "Google Chrome", "谷歌浏览器"],
    pages: {
      site: { template: "https://{host}", source: "unverified", keywords: "website, browser, 网站, 浏览器" },
    },
  },
  {
    name: "spotify",
    package: "com.spotify.music",
    labels: ["Spotify"],
    pages: {
      album: { template: "spotify:album:{id}", source: "maker" },
      track: { template: "spotify:track:{id}", source: "community" },
      search: {
        template: "spotify:search:{query}",
        source: "unverified",
        keywords: "song, music, 歌曲, 音乐",
      },
    },
  },
  {
    name: "x",
    package: "com.twitter.android",
    labels: ["X", "Twitter", "推特"],
    pages: { profile: { template: "twitter://user?screen_name={name}", source: "community" } },
  },
  {
    name: "instagram",
    package: "com.instagram.android",
    labels: ["Instagram"],
    pages: { profile: { template: "instagram://user?username={name}", source: "community" } },
  },
  {
    name: "telegram",
    package: "org.telegram.messenger",
    labels: ["Telegram", "电报"],
    pages: {
      chat: { template: "tg://resolve?domain={name}", source: "maker" },
      share_picker: { template: "https://t.me/share/url?url={url}&text={text}", source: "maker" },
    },
  },
  {
    name: "whatsapp",
    package: "com.whatsapp",
    labels: ["WhatsApp"],
    pages: { draft: { template: "https://wa.me/{number}?text={text}", source: "community" } },
  },
];
