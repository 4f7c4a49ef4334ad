import type { Detector } from "../detector.ts";
import { matchAt, sequence } from "../patterns.ts";
import { literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, readName } from "./names.ts";
import { allowsProse } from "./surroundings.ts";
import { columnSecrets } from "./tables.ts";

const LABEL = /(?<password>密[码碼]|口令|パスワード|비밀번호|[Пп]ароль)|(?<secret>[密秘私][钥鑰])|令牌/g;
const REMARK =
  /(?:\*\*|["'`](?= ?[:：=]))?(?:[(（][^\n()（）]{1,20}[)）]| (?:от|для) \S{1,20}(?=:))?(?:\*\*)?/;
/** "Is" or "changed to", after "now" or "already"; or a sign; or nothing, since words have no spaces between them. */
const LINK =
  /(?<link> ?(?:(?:从[^\s，。]{1,8}|[^\s。]{0,12}，(?:当前|新)值?)?[已被就都还仍现在目前暂时统一默认经]{0,4}(?:是|[为為]|(?:[修更]?改|[设設][置定]?|重[置设設]|更新|[换換])[为為成]了?|は)[:：]?|[:：=|]))?\*{0,2}[ \t]{0,4}/;
const TO_VALUE = sequence("y", LABEL, REMARK, LINK);

/** A secret after a Chinese label, or the Japanese, Korean or Russian for "password". The keyword index holds only ASCII. */
export const chineseLabels: Detector = {
  keywords: [],
  places: ({ text }) => Array.from(text.matchAll(LABEL), ({ index }) => index),
  find(source, at) {
    const match = allowsProse(source, at) ? matchAt(TO_VALUE, source.text, at) : null;
    const { password, secret, link } = match?.groups ?? {};
    const name = password ? "password" : secret ? "secret" : "token";
    const column = match && columnSecrets(source, at, name);
    if (column) return column;
    const reading = readName(name);
    const literal = match && literalAt(source.text, at + match[0].length);
    if (!literal || !reading) return undefined;
    return bearsOut(reading, literal.value, link ? "likely" : "possible")
      ? spanOf(literal, kindOf(reading))
      : undefined;
  },
  examples: [
    "密码：{password}",
    "测试库的密码是{password}，不要改。",
    "- **管理员密码**（测试环境）：`{password}`",
    "口令已重置为 {password}。",
    "パスワード: {password}",
    "密钥：{hex:32}",
    "| 用户名 | 密码 |\n|---|---|\n| nacos | {password} |",
    "访问令牌 {alnum:40}",
  ],
  lookAlikes: [
    "密码：见保险库",
    "密码是bcrypt加密的",
    "密码长度为8-20位",
    "密钥：`$SMS_KEY`",
    "密码为AES-256加密",
  ],
};
