import { arabic, persian, urdu } from "./arabic-script.ts";
import { filipino, indonesian, malay } from "./austronesian.ts";
import { chinese } from "./chinese.ts";
import { tamil, telugu } from "./dravidian.ts";
import { english } from "./english.ts";
import { dutch, german } from "./germanic.ts";
import { bengali, hindi, marathi } from "./indo-aryan.ts";
import { japanese, korean } from "./japanese-korean.ts";
import { french, italian, portuguese, spanish } from "./romance.ts";
import { polish, russian, ukrainian } from "./slavic.ts";
import { thai, vietnamese } from "./thai-vietnamese.ts";
import { swahili, turkish } from "./turkish-swahili.ts";

/** They all apply at once: an app's language need not be the phone's. */
export const languages = [
  english,
  chinese,
  spanish,
  french,
  portuguese,
  italian,
  german,
  dutch,
  russian,
  ukrainian,
  polish,
  turkish,
  swahili,
  indonesian,
  malay,
  filipino,
  vietnamese,
  thai,
  japanese,
  korean,
  arabic,
  persian,
  urdu,
  hindi,
  marathi,
  bengali,
  tamil,
  telugu,
];
