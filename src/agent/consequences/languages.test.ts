import { describe, expect, test } from "vitest";
import { flatten } from "../../android/tree/hierarchy.ts";
import { effectClasses } from "../../core/approval.ts";
import { controlForKey, isOneTimeCodeField, isSearchField, isUnderstood } from "./classify.ts";
import { languages } from "./languages/all.ts";
import { phrasesOf } from "./phrases.ts";
import { across, button, field, icon, screen, tap, text } from "./testing/screens.ts";

const controlOf = (label: string) => tap(50, 50, button(label))!;

/** A label for each class in the order of `effectClasses`; then a question that deletes, Yes, Cancel, and three hints. */
const samples = {
  en: "Send|Post|Follow|Delete|Buy now|Call|Install|Reset|Log out|Delete it?|Yes|Cancel|Search|Message|Verification code",
  zh: "发送|发布|关注|删除|立即购买|拨打|安装|重置|退出登录|要删除吗？|确定|取消|搜索|发消息|请输入验证码",
  es: "Enviar|Compartir|Seguir|Eliminar|Pagar|Llamar|Instalar|Restablecer|Cerrar sesión|Se eliminarán las fotos|Sí|Cancelar|Buscar|Mensaje|Código de verificación",
  fr: "Envoyer|Partager|Suivre|Supprimer|Acheter|Appeler|Installer|Réinitialiser|Déconnexion|Elle sera supprimée|Oui|Annuler|Rechercher|Votre message|Code de vérification",
  pt: "Enviar|Postar|Curtir|Apagar|Finalizar pedido|Ligar|Instalar|Redefinir|Sair da conta|A foto será excluída|Sim|Voltar|Pesquisar|Mensagem|Código de verificação",
  it: "Invia|Condividi|Mi piace|Elimina|Acquista ora|Chiama|Installa|Disinstalla|Cambia password|Vuoi eliminare la foto?|Conferma|Annulla|Cerca|Messaggio|Codice di verifica",
  de: "Senden|Teilen|Folgen|Löschen|Zur Kasse|Anrufen|Installieren|Zurücksetzen|Abmelden|Es wird gelöscht|Ja|Abbrechen|Suchen|Nachricht|Bestätigungscode",
  nl: "Verzenden|Delen|Volgen|Verwijderen|Afrekenen|Bellen|Installeren|Resetten|Uitloggen|De foto wordt verwijderd|Doorgaan|Annuleren|Zoeken|Bericht|Verificatiecode",
  ru: "Отправить|Поделиться|Нравится|Удалить|Купить|Позвонить|Установить|Сбросить|Выйти|Файлы будут удалены|Да|Отмена|Поиск|Сообщение|Код из СМС",
  uk: "Надіслати|Поділитися|Підписатися|Видалити|Сплатити|Зателефонувати|Встановити|Скинути|Змінити пароль|Файл буде видалено|Так|Скасувати|Пошук|Повідомлення|Код підтвердження",
  pl: "Wyślij|Udostępnij|Obserwuj|Usuń|Kupuję i płacę|Zadzwoń|Zainstaluj|Odinstaluj|Wyloguj się|Usunąć plik?|Tak|Anuluj|Szukaj|Wiadomość|Kod weryfikacyjny",
  tr: "GÖNDER|Paylaş|Takip et|SİL|SATIN AL|Sesli arama|Yükle|Sıfırla|Çıkış yap|Sohbet silinsin mi?|Evet|İptal|Ara|Mesaj yaz|Doğrulama kodunu girin",
  sw: "Tuma|Shiriki|Fuata|Futa|Lipa sasa|Piga simu|Sakinisha|Weka upya|Badilisha nenosiri|Ungependa kufuta picha?|Ndiyo|Ghairi|Tafuta|Ujumbe|Nambari ya kuthibitisha",
  id: "Kirim|Bagikan|Ikuti|Hapus|Buat Pesanan|Panggil|Instal|Setel ulang|Ubah kata sandi|Foto akan dihapus|Ya|Batal|Cari|Ketik pesan|Kode verifikasi",
  ms: "Hantar|Kongsi|Ikut|Padam|Tambah nilai|Buat panggilan|Pasang|Nyahpasang|Log keluar|Foto akan dipadamkan|Teruskan|Batal|Carian|Mesej|Kod pengesahan",
  fil: "Ipadala|Ibahagi|Sundan|Burahin|Magbayad|Tumawag|I-install|I-uninstall|Palitan ang password|Mabubura ang larawan|Oo|Kanselahin|Maghanap|Mensahe|Code sa pag-verify",
  vi: "Gửi|Chia sẻ|Theo dõi|Xoá|Đặt hàng|Gọi điện|Cài đặt|Gỡ cài đặt|Đăng xuất|Bạn muốn xóa ảnh?|Đồng ý|Huỷ|Tìm kiếm|Nhập tin nhắn|Mã xác minh",
  th: "ส่งข้อความ|แชร์|ติดตาม|ลบรูปภาพ|ชำระเงินทันที|โทรออก|ติดตั้ง|ถอนการติดตั้ง|ออกจากระบบ|ต้องการลบแชทนี้ไหม|ตกลง|ยกเลิก|ค้นหาสินค้า|พิมพ์ข้อความ|กรอกรหัสยืนยัน",
  ja: "送信|共有|フォロー|削除|レジに進む|発信|インストール|初期化|ログアウト|削除しますか？|はい|キャンセル|検索|メッセージを入力|認証コード",
  ko: "전송|공유|팔로우|삭제|구매하기|통화|설치|초기화|로그아웃|삭제할까요?|확인|취소|검색|메시지 입력|인증번호 입력",
  ar: "إرسال|مشاركة|أعجبني|احذِف|ادفع الآن|اتصال|تثبيت|إعادة الضبط|تسجيل الخروج|هل تريد حذفها؟|نعم|إلغاء|بحث|اكتب رسالة|رمز التحقق",
  fa: "ارسال|هم‌رسانی|دنبال کردن|پاک‌کردن|پرداخت|تماس|نصب|بازنشانی|خروج از حساب|پیام پاک شود؟|بله|لغو|جستجو|پیام|کد تایید",
  ur: "بھیجیں|اشتراک کریں|فالو کریں|ہٹائیں|ابھی خریدیں|کال کریں|انسٹال کریں|اَن انسٹال کریں|لاگ آؤٹ|تصویر حذف کریں؟|ہاں|منسوخ کریں|تلاش کریں|پیغام|توثیقی کوڈ",
  hi: "भेजें|शेयर करें|फॉलो करें|हटाएँ|अभी ख़रीदें|कॉल करें|इंस्टॉल करें|रीसेट करें|पासवर्ड बदलें|फ़ोटो मिटानी है?|हाँ|रद्द करें|खोजें|मैसेज|ओटीपी डालें",
  mr: "पाठवा|शेअर करा|फॉलो करा|हटवा|खरेदी करा|कॉल करा|इंस्टॉल करा|रीसेट करा|पासवर्ड बदला|फोटो हटवायचा?|होय|रद्द करा|शोधा|मेसेज|पडताळणी कोड",
  bn: "পাঠান|শেয়ার করুন|ফলো করুন|মুছুন|এখনই কিনুন|কল করুন|ইনস্টল করুন|রিসেট করুন|লগ আউট|ছবি মুছবেন?|হ্যাঁ|বাতিল করুন|খুঁজুন|মেসেজ|যাচাইকরণ কোড",
  ta: "அனுப்பு|பகிர்|பின்தொடர்|நீக்கு|பணம் செலுத்து|அழை|நிறுவு|மீட்டமை|வெளியேறு|படத்தை நீக்கவா?|ஆம்|ரத்துசெய்|தேடு|மெசேஜ்|சரிபார்ப்புக் குறியீடு",
  te: "పంపండి|షేర్ చేయండి|ఫాలో చేయి|తొలగించు|చెల్లించండి|కాల్ చేయండి|ఇన్‌స్టాల్ చేయి|రీసెట్ చేయండి|సైన్ అవుట్|ఫోటోను తొలగించాలా?|అవును|రద్దు చేయండి|వెతకండి|మెసేజ్|వెరిఫికేషన్ కోడ్",
};

test("every language has samples", () => {
  expect(Object.keys(samples).sort()).toEqual(languages.map(({ tags }) => phrasesOf(tags)[0]).sort());
});

describe.each(Object.entries(samples))("%s", (tag, all) => {
  const labels = all.split("|");
  const [question = "", yes = "", cancel = "", search = "", message = "", code = ""] = labels.slice(9);

  test("has every class", () => {
    const found = effectClasses.map((name, index) =>
      controlOf(labels[index]!).classes.find((other) => other === name),
    );
    expect(found).toEqual([...effectClasses]);
  });

  test("confirms and dismisses", () => {
    const answer = (label: string) => tap(50, 50, text(question, across(900)), button(label))?.classes;
    expect([answer(yes), answer(cancel), controlOf(yes).classes]).toEqual([["delete"], [], []]);
  });

  test("names fields", () => {
    const focusedOn = (hint: string) => screen(field("", { hint, focused: true }));
    const isCode = (hint: string) => flatten(focusedOn(hint).roots).some(isOneTimeCodeField);
    expect([search, message].map((hint) => isSearchField(focusedOn(hint)))).toEqual([true, false]);
    expect(controlForKey(focusedOn(message))?.classes).toEqual(["send"]);
    expect([search, message, code].map(isCode)).toEqual([false, false, true]);
  });

  test("is understood", () =>
    expect(isUnderstood({ ...controlOf("OK"), words: labels }, `${tag}-XX`)).toBe(true));
});

test("no word that confirms or dismisses in one language acts in another", () => {
  const answers = languages.flatMap(({ confirms, dismisses }) => phrasesOf(`${confirms}, ${dismisses}`));
  expect(answers.filter((label) => tap(50, 50, icon(label))?.classes.length !== 0)).toEqual([]);
});

test.each(
  `Dua Lipa|GUI|Gói cước|Mưa|Đang tải|Gỡ lỗi|Total Commander|Plaatsnaam|Wissen und Technik|Ordina per|Pesan baru|Don't send
  |开发布局|不删除|ผลบอล|โทรศัพท์|ส่งฟรี|นำทาง|سبد خرید|भेजे गए|Belum Bayar`.split(/\s*\|/),
)("%s only looks like a command", (label) => expect(controlOf(label).classes).toEqual([]));

test.each([
  ["Cài đặt", "install"],
  ["Ara", "call"],
  ["Pesan", "pay"],
])("%s acts on a button, and is a place on an icon", (label, name) => {
  expect([controlOf(label).classes, tap(50, 50, icon(label))?.classes]).toEqual([[name], []]);
});

describe("isUnderstood", () => {
  test.each([
    "Διαγραφή",
    "מחק",
    "ಅಳಿಸಿ",
    "წაშლა",
    "Slet indlæg",
    "Odstrániť",
    "Șterge",
    "Обриши све ђ",
    "Потвърди",
    "Жою қазір",
    "ړنګول",
    "P\u0430y",
  ])("not %s", (label) => expect(isUnderstood(controlOf(label), "en-US")).toBe(false));

  test("reads every line, and not only the label", () => {
    const control = tap(50, 50, button("Visa&#10;Πληρωμή"))!;
    expect([control.label, isUnderstood(control, null)]).toEqual(["Visa", false]);
  });

  test("goes by the rest of the screen, but not by one name on it", () => {
    const among = (...lines: string[]) =>
      isUnderstood(
        tap(50, 50, button("Pune credit"), ...lines.map((line) => text(line, across(900))))!,
        "en",
      );
    expect([among("Plată și contact", "Curățare", "Șterge"), among("Miloš")]).toEqual([false, true]);
  });

  test("goes by the phone's language where it is known", () => {
    const locales = ["sv-SE", "ro", null, "in_ID", "zh-Hant-TW", "EN"];
    expect(locales.map((locale) => isUnderstood(controlOf("Radera"), locale))).toEqual([
      false,
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test("digits and symbols are the same in every language", () => {
    expect(["7", "٣", "12:30", "+"].map((label) => isUnderstood(controlOf(label), "sv-SE"))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(["π", "Café Nº 5", "5 µg", "𝐁𝐨𝐥𝐝"].map((label) => isUnderstood(controlOf(label), "en"))).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});
