import { any, type Wording } from "./wording.ts";

const HANDOFF = /(?:交接|hand-?off) ?(?:文[档檔件]|[记記][录錄]|[笔筆][记記]|[说說]明)?/.source;
const SAVE = /(?:保存|[储儲]存|存[储儲入到至]|[写寫][入好完到]|生成|[创創]建|建立|更新)/.source;
const ALREADY = /已[经經]?(?:成功)?(?:地|被|[为為][你您])?/.source;
const DETERMINERS = /(?:一[份个個]|[这這][份个個]|新的|完整的|本次|[会會][话話]| ){0,4}/.source;
/** Keeps out 交接文档解析器, the handoff parser. */
const NOUN_ENDS = /(?= ?(?:$|[,:;(⟦—–-]|[到至并並了]))/.source;
const PLACE = /(?:成功|完成|完[毕畢]|好了?|了)?[到至在于於为為]?/.source;

/** A bare path may follow these with no space before it. */
export const BEFORE_CHINESE_PATH = new RegExp(String.raw`(?<=${SAVE}${PLACE})(?=[\w~.]|/\w)`, "g");

/** Simplified and traditional. Only 已, 了 or 成功 tell a deed from a plan. */
export const CHINESE: Wording = {
  saysHandoffSaved: new RegExp(
    [
      String.raw`${HANDOFF} ?(?:⟦\d+⟧ ?)?(?:也|都)?(?:${ALREADY}${SAVE}|${SAVE}(?:成功|完成|完[毕畢]|好?了))`,
      `(?:${ALREADY}${SAVE}[好了]?|${SAVE}好?了)${DETERMINERS}${HANDOFF}${NOUN_ENDS}`,
      `${ALREADY}[将將把]${DETERMINERS}${HANDOFF} ?${SAVE}`,
    ].join("|"),
    "i",
  ),
  saysSaved: new RegExp(`${ALREADY}${SAVE}`),
  target: new RegExp(
    String.raw`(?<![并並也])(?:${SAVE}${PLACE}|${HANDOFF})(?:,? ?(?:路[径徑]|位置))?[ :(—–-]*⟦(\d+)⟧`,
    "i",
  ),
  noClaim: new RegExp(
    any(
      /(?:[没沒未不]|[无無]法|失[败敗])[^,]*$/,
      /如果|若|假如|一旦|等到?|[当當](?!前)|是否|[确確][认認保]|[请請]|例如|比如|[声聲][称稱]|[说說](?!明)|上一?[个個次]|之前/,
    ),
  ),
  notOurs: /[吗嗎呢]$|不存在|昨天|(?:小[时時]|分[钟鐘]|天)前|(?:成功|完成|完[毕畢]|了|保存)之?[后後]/,
};
