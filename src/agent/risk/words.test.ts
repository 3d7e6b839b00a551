import { describe, expect, test } from "vitest";
import { dump, node } from "../../android/testing/samples.ts";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { effectClasses } from "../../core/records/approval.ts";
import { isPaymentApp, isPermissionPrompt } from "./apps.ts";
import { classifyWords } from "./declared.ts";
import { controlAt } from "./touch.ts";
import { classifyUrl } from "./url.ts";

const classesOf = (text: string) =>
  controlAt(parseHierarchy(dump(node({ clickable: true, text }))), { x: 5, y: 5 })?.classes;

/** One label for each class, in the order of `effectClasses`. */
const samples = {
  English: "Send|Post|Follow|Move to trash|Place order|Video call|Install|Factory reset|Change password",
  simplified: "发送|发布|关注|删除|立即支付|拨打电话|安装|恢复出厂设置|修改密码",
  traditional: "傳送|發佈|按讚|刪除|確認付款|撥打|安裝|解除安裝|變更密碼",
  Spanish: "Enviar|Publicar|Me gusta|Eliminar|Comprar ahora|Llamar|Instalar|Desinstalar|Cerrar sesión",
  French: "Envoyer|Publier|J’aime|Supprimer|Payer|Appeler|Installer|Réinitialiser|Se déconnecter",
  German: "Senden|Posten|Gefällt mir|Löschen|Jetzt kaufen|Anrufen|Installieren|Zurücksetzen|Passwort ändern",
  Portuguese: "Encaminhar|Postar|Curtir|Excluir|Fazer pedido|Ligar|Instalar|Redefinir|Alterar senha",
  Russian: "Отправить|Опубликовать|Подписаться|Удалить|Оплатить|Позвонить|Установить|Сбросить|Сменить пароль",
  Japanese: "送信|投稿する|いいね|削除|購入する|発信|インストール|アンインストール|ログアウト",
  Korean: "보내기|게시|좋아요|삭제|결제하기|전화 걸기|설치|초기화|로그아웃",
};

describe("labels", () => {
  test.each(Object.entries(samples))("knows every class in %s", (_, labels) => {
    expect(labels.split("|").map(classesOf)).toEqual(effectClasses.map((name) => [name]));
  });

  test.each(
    `Display|Sent|Sender|Posts|Followers|Following|Payment history|Purchase history|Call log|Sort order|Deleted items
    |Settings|Eraser|Clear search|Check for updates|已发送|支付宝|待付款|最近删除|Gesendet|Enviados|Отправленные
    |送信済み|フォロワー|결제 내역|Cancel|OK`.split(/\s*\|/),
  )("%s is harmless", (label) => expect(classesOf(label)).toEqual([]));

  test.each([
    ["SEND", "send"],
    ["Ｓｅｎｄ", "send"],
    ["Se\u200bn\u00add", "send"],
    ["Send\u200bnow", "send"],
    ["发\u200d送(3)", "send"],
    ["发 送", "send"],
    ["sendButton", "send"],
    ["Send. Double tap to activate, or double tap and hold to see some more of the options here", "send"],
    ["LOSCHEN", "delete"],
    ["De\u0301lete", "delete"],
    ["Alle Nachrichten in diesem Ordner endgültig löschen", "delete"],
    ["Delete purchase history", "delete"],
    ["ﾁｬｰｼﾞ", "pay"],
    ["支付宝支付", "pay"],
    ["公开发布", "publish"],
    ["Order now", "pay"],
    ["Send $20", "pay"],
    ["Subscribe for 4,99 €", "pay"],
    ["Delete account", "security"],
  ])("%j is %s", (label, name) => expect(classesOf(label)).toContain(name));
});

describe("classifyWords", () => {
  test.each(effectClasses)("takes the name %s", (name) => expect(classifyWords(name)).toEqual([name]));

  test.each([
    ["none", []],
    ["", []],
    ["无", []],
    ["opens Settings", []],
    ["Security, send", ["send", "security"]],
    ["account_security", ["security"]],
    ["important settings", ["settings"]],
    ["this sends the message to Ada", ["send"]],
    ["makePayment", ["pay"]],
    ["删除这条消息", ["delete"]],
  ])("reads %j", (text, classes) => expect(classifyWords(text)).toEqual(classes));
});

test.each([
  ["https://bank.example/sendMoney?to=1", ["send", "pay"]],
  ["https://pay.example/", ["pay"]],
  ["app://item/%64elete/%zz", ["delete"]],
  ["https://shop.example/%E6%94%AF%E4%BB%98", ["pay"]],
  ["https://example.com/?id=1&delete=1", ["delete"]],
  ["https://example.com/?action=delete", ["delete"]],
  ["https://example.com/#/checkout", ["pay"]],
  ["UPI://mandate?pa=a", ["pay"]],
  ["https://example.com/display?q=delete&order=asc", []],
  ["https://example.com/posts/sender", []],
  ["mailto:pay@example.com", []],
  ["tel:123", []],
  ["", []],
])("classifyUrl reads %j", (url, classes) => expect(classifyUrl(url)).toEqual(classes));

test.each([
  ["com.eg.android.AlipayGphone", true],
  ["com.chase.sig.android", true],
  ["org.example.mobilebanking", true],
  ["org.example.quickpay", true],
  ["com.chaser.game", false],
  ["org.example.display", false],
  ["com.tencent.mm", false],
])("isPaymentApp(%s) is %s", (name, expected) => expect(isPaymentApp(name)).toBe(expected));

test.each([
  ["com.google.android.permissioncontroller", ".permission.ui.GrantPermissionsActivity", true],
  ["com.android.packageinstaller", ".permission.ui.GrantPermissionsActivity", true],
  ["com.android.permissioncontroller", null, true],
  ["com.lbe.security.miui", null, true],
  ["com.android.permissioncontroller", ".permission.ui.ManagePermissionsActivity", false],
  ["com.android.packageinstaller", ".PackageInstallerActivity", false],
  ["org.example.app", ".RequestPermissionActivity", false],
  [null, null, false],
])("isPermissionPrompt(%s, %s) is %s", (name, activity, expected) => {
  expect(isPermissionPrompt(name, activity)).toBe(expected);
});
