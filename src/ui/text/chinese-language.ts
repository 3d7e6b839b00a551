import type { englishLanguage } from "./english-language.ts";
import { translationOf } from "./translation.ts";

export default translationOf<typeof englishLanguage>()({
  "language.label": "语言",
  "language.help": "立即生效。发给模型和脚本的内容仍为英文。",
  "language.browser": "跟随浏览器",
  "language.en": "English",
  "language.zh": "中文",
  "language.failed": "无法加载中文。请检查网络后刷新页面。",
});
