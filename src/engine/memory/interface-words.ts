import { foldText } from "../../android/tree/text-match.ts";

const listOf = (words: string): string[] => words.trim().split(/\s+/);

/**
 * Words that menus and tabs are made of. Names of people and places are left out, as are words for health, faith and
 * family, and plurals.
 */
const english = new Set(
  listOf(`
  a all an and app as at by can do for from how in me more my new not now of off on only or other our own per s the
  this to up use via what who with you your
  about access accessibility account action activity adaptive add additional address administration advanced agenda
  agreement airplane alarm album alert allowed ambient analytics android animation answer appearance application
  archived area arrival article artist assistance assistant attachment attendee audio audiobook auto autofill
  automatic automatically automation autoplay availability available avatar background backup badge bag balance bar
  basic basket battery behavior behaviour benefit billing biometric blocked bluetooth board bonus book booking
  bookmark brand brightness browse browser browsing bubble bundle bus business button cache calculator calendar call
  caller camera canvas caption card care cart cast catalog catalogue category cellular center centre certificate
  challenge change channel chapter charging chart chat check checklist choose clipboard clock cloud code collection
  color colour comment community comparison compose concert configuration connected connection connectivity console
  contact content contrast control conversation cookie coupon course cover create credential credit crop currency
  current custom customer customisation customise customization customize daily dark dashboard data date day deal
  default deleted delivery department departure description desktop detail developer device diagnostic dial dictionary
  digital direction directory discount discover disk display disturb dns document dot download downloaded draft drawer
  drive earlier edit editor effect email emergency emoji energy entry environment episode equalizer event exit expand
  expense experimental explore explorer export extension extra face faq fare favorite favourite feature featured feed
  feedback fi field file filter find fingerprint flight folder follower following font form format forum forwarding
  frame friend full fund gallery game general genre gesture gift go goal graph grid group guide haptic hardware header
  headline help hidden high highlight history home homepage hotel hotspot hour icon image import inbox incognito
  income index info information input insight installed integration interface internal internet inventory invitation
  invoice issue item journey key keyboard lab label landscape language later latest launcher layout leaderboard learn
  legal lesson level library licence license light limit line link linked list live local location lock log login
  lyric mail main maintenance manage management manager manual map marker market marketplace media meeting member
  membership memory mention menu message messaging meter method microphone mobile mode model monitor month monthly
  motion movement movie multiple music name navigation nearby network news next nfc night note notebook notice
  notification number offer offline online open option order organisation organization outbox outline overview package
  page paired pairing panel parental parking pass passenger password past pattern payment pending people percentage
  performance period permission personal personalisation personalization phone photo picker pickup picture pinned
  place plan platform playback player playlist plugin podcast point policy poll popular portrait post power preference
  preferred presentation preset preview previous price print printer printing privacy private product profile program
  progress project promotion protection publisher purchase quality question queue quick radio rate rating reader
  reading receipt receiver recent recently recipe recommendation recommended record recorder recording recovery reel
  refund region reminder rental repeat report request reservation resolution resource restriction result return review
  reward ringtone roaming room rotate rotation route routine rule safety sale saved saver saving scan scanner schedule
  scheduled screen screenshot search seat section secure security see select sensor sent series server service setting
  setup shared sharing sheet shipping shop shopping shortcut show sidebar signature sim size sleep slide smart sms
  snoozed software song sort sound source space spam special specification speech speed sport standard starred
  statement station statistic stats status sticker stock stopwatch storage store story streaming style subscription
  subtitle suggestion summary support survey switch sync system tab table tablet tag task taxi team template term
  terminal test tethering text theme thread ticket time timeline timeout timer timetable timing tip title today toggle
  tool toolbar top topic touch track tracking trade traffic train transaction transit translate translation transport
  trash trending trip tutorial type unit unknown unlock unread upcoming update upload usage usb user utility
  verification version vibrate vibration video view visibility vision voice voicemail volume voucher vpn wallet
  wallpaper warning watch watchlist weather web website week weekly wellbeing wi widget wifi window wireless wishlist
  wlan workspace world year zone zoom
`),
);

const chinese = listOf(`
  我 的 与 和 及 新 更多 其他 全部 所有 我们 关于 首页 主页 设置 通用 常规 高级 系统 管理 中心 个人 资料 信息 账号 帐号 账户 帐户
  安全 隐私 通知 消息 聊天 通讯录 联系人 朋友 朋友圈 好友 群聊 发现 推荐 精选 热门 动态 频道 社区 广场 附近 同城 直播 视频 音乐
  图片 照片 相册 相机 文件 文件夹 文档 笔记 便签 日历 日程 时钟 闹钟 秒表 计时器 天气 地图 导航 路线 搜索 筛选 排序 分类 列表 详情
  查看 编辑 新建 添加 选择 选项 菜单 工具 服务 客服 帮助 反馈 意见 常见 问题 订单 购物车 购物 商品 商城 商店 店铺 物流 快递 地址
  收货 待付款 待发货 待收货 待评价 评价 退款 售后 优惠券 卡包 卡券 钱包 账单 余额 明细 红包 积分 会员 权益 收藏 收藏夹 足迹 历史
  记录 浏览 观看 播放 下载 缓存 离线 本地 最近 歌单 专辑 歌手 电台 播客 书架 书签 阅读 草稿 草稿箱 收件箱 邮件 标签 提醒 任务
  活动 外卖 美食 团购 酒店 民宿 机票 火车票 车票 电影 演出 出行 行程 超市 扫一扫 小程序 公众号 表情 网络 互联网 移动 数据 流量
  无线 局域网 蓝牙 连接 已连接 设备 共享 热点 飞行 模式 显示 亮度 深色 夜间 护眼 字体 大小 壁纸 主题 个性化 桌面 锁屏 屏幕 息屏
  状态栏 控制 声音 振动 震动 触感 音量 铃声 勿扰 免打扰 电池 省电 性能 存储 空间 内存 应用 程序 默认 权限 位置 定位 密码 指纹 人脸
  生物 识别 语言 地区 输入法 键盘 日期 时间 时区 自动 旋转 手势 辅助 功能 无障碍 快捷 方式 备份 同步 更新 版本 软件 手机 本机 电话
  通话 短信 双卡 使用 统计 偏好 外观 通行 实验室 协议 政策 用户 法律 开发者 按钮 页面 工作台 会议 游戏 排行 排行榜 专区 内容 后台
`);
const chinesePattern = new RegExp(`^(?:${chinese.join("|")})+$`);

/** A control with one of these changes something, although it needs no approval. */
const changes =
  /\b(?:save|done|apply|start|stop|pause|play|enable|turn|archive|mark|move|pin|mute|copy|undo|redo|connect|disconnect|add to|sign in|log in)\b|保存|完成|开始|停止|暂停|开启|启用|加入|标记|移至|置顶|复制|撤销|登录/;

function wordsIn(text: string): string[] {
  return foldText(text).match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? [];
}

/** Whether each word is one that menus commonly have, or one of `alsoKnown`. */
export function isInterfaceText(text: string, alsoKnown: readonly string[]): boolean {
  const isKnown = (word: string): boolean => english.has(word) || alsoKnown.includes(word);
  return wordsIn(text).every(
    (word) =>
      chinesePattern.test(word) ||
      [word, word.replace(/s$/, ""), word.replace(/(?<=ss|ch|x)es$/, ""), word.replace(/ies$/, "y")].some(
        isKnown,
      ),
  );
}

export function changesSomething(label: string): boolean {
  return changes.test(foldText(label));
}
