const either = (words: string): string => words.trim().split(/\s+/).join("|");

/** Only in capitals: "try", "php" and "cop" are words too. */
const codes = either(`
  USD EUR GBP JPY CNY RMB INR IDR MYR SGD HKD TWD NTD KRW THB VND PHP BRL MXN ARS COP CLP PEN CAD AUD NZD CHF
  SEK NOK DKK PLN CZK HUF RON RUB UAH KZT TRY ILS AED SAR QAR KWD BHD OMR JOD EGP MAD DZD IQD IRR PKR BDT LKR NPR
  NGN KES TZS UGX GHS ZAR XOF XAF FCFA USDT BTC ETH`);
const before = either(String.raw`
  Rp\.? R[Ss]\.? rs\.? RM Tk\.? K[Ss]hs?\.? T[Ss]hs?\.? USh S/\.? kr\.? TL usd eur gbp रु\.? ரூ\.? రూ\.?`);
const after = either(String.raw`
  usd eur gbp [Ee]uros? [Dd]ollars? [Rr]upees? [Pp]esos? reais zł TL Kč Ft lei kr đ Đ vnđ VNĐ đồng руб\p{L}* р\. грн
  тг रुपये रुपए रु টাকা ரூபாய் రూపాయలు روپے تومان ریال ريال درهم دينار جنيه ر\.س د\.إ ج\.م د\.ك`);
/** These need no space after them. */
const unspaced = either("元 块钱 円 원 บาท");

/** With separators of thousands and decimals, in any digits. Bounded, so that a long number costs little. */
const number = String.raw`\p{Nd}{1,12}(?:[.,'٫٬]\p{Nd}{1,3}|[ \u00a0\u202f]\p{Nd}{3}(?!\p{Nd})){0,5}`;
const gap = String.raw`[\s\u200e\u200f\u061c]{0,2}`;
const price = new RegExp(
  String.raw`(?:(?:(?<![A-Za-z])[A-Z]{1,2})?\p{Sc}|(?<![\p{L}\p{M}])(?:${codes}|${before}))${gap}${number}` +
    String.raw`|${number}${gap}(?:\p{Sc}(?!${gap}\p{Nd})|[万만]?(?:${unspaced})|(?:${codes}|${after})(?![\p{L}\p{M}]))`,
  "gu",
);

/** Bounds the work on a text of any size. */
export const maxCharacters = 2000;

/** Each amount with its currency, as it is written. */
export function pricesIn(text: string): string[] {
  return /\p{Nd}/u.test(text) ? (text.slice(0, maxCharacters).match(price) ?? []) : [];
}

export function hasPrice(text: string): boolean {
  return pricesIn(text).length > 0;
}

/** A price becomes a plain number, so that "Rp" and "zł" do not count as words. */
export function withoutCurrencies(text: string): string {
  return pricesIn(text).reduce((rest, found) => rest.replace(found, " 0 "), text.slice(0, maxCharacters));
}
