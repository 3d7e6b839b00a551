import type { CuratedApp } from "./curated-app.ts";

export const chineseApps: CuratedApp[] = [
  {
    name: "amap",
    package: "com.autonavi.minimap",
    labels: ["Amap", "高德地图", "高德", "Gaode"],
    pages: {
      search: {
        template: "androidamap://poi?sourceApplication=tapline&keywords={query}",
        source: "community",
        keywords: "map, nearby, 地图, 附近",
      },
      route: {
        template:
          "androidamap://route?sourceApplication=tapline&slat={from_latitude}&slon={from_longitude}&dlat={to_latitude}&dlon={to_longitude}&t=0",
        source: "community",
        keywords: "directions, driving route, 路线, 导航, 驾车",
      },
    },
  },
  {
    name: "bilibili",
    package: "tv.danmaku.bili",
    labels: ["Bilibili", "哔哩哔哩", "B站"],
    pages: {
      search: { template: "bilibili://search?keyword={query}", source: "community" },
      video: { template: "bilibili://video/{id}", source: "community" },
      profile: { template: "bilibili://space/{id}", source: "community" },
      live: { template: "bilibili://live/{room}", source: "community" },
    },
  },
  {
    name: "taobao",
    package: "com.taobao.taobao",
    labels: ["Taobao", "淘宝"],
    pages: {
      search: { template: "taobao://s.taobao.com/search?q={query}", source: "community" },
      item: { template: "taobao://item.taobao.com/item.htm?id={id}", source: "community" },
    },
  },
  {
    name: "xiaohongshu",
    package: "com.xingin.xhs",
    labels: ["Xiaohongshu", "小红书", "RedNote"],
    pages: {
      home: { template: "xhsdiscover://home", source: "maker" },
      note: { template: "xhsdiscover://item/{id}", source: "maker" },
      search: { template: "xhsdiscover://search/result?keyword={query}", source: "unverified" },
    },
  },
  {
    name: "wechat",
    package: "com.tencent.mm",
    labels: ["WeChat", "微信", "Weixin"],
    pages: {
      scanner: { template: "weixin://scanqrcode", source: "community", keywords: "qr code, 扫一扫, 扫码" },
    },
  },
  {
    name: "alipay",
    package: "com.eg.android.AlipayGphone",
    labels: ["Alipay", "支付宝"],
    pages: {
      scanner: {
        template: "alipays://platformapi/startapp?appId=10000007",
        source: "community",
        keywords: "qr code, 扫一扫, 扫码",
      },
    },
  },
  {
    name: "weibo",
    package: "com.sina.weibo",
    labels: ["Weibo", "微博"],
    pages: { search: { template: "sinaweibo://searchall?q={query}", source: "community" } },
  },
  {
    name: "zhihu",
    package: "com.zhihu.android",
    labels: ["Zhihu", "知乎"],
    pages: { search: { template: "zhihu://search?q={query}&type=content", source: "community" } },
  },
  {
    name: "kuaishou",
    package: "com.smile.gifmaker",
    labels: ["Kuaishou", "快手"],
    pages: { search: { template: "kwai://search?keyword={query}", source: "community" } },
  },
  {
    name: "xianyu",
    package: "com.taobao.idlefish",
    labels: ["Xianyu", "闲鱼"],
    pages: { search: { template: "fleamarket://search?keyword={query}", source: "community" } },
  },
];
