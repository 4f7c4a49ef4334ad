import { anyOf } from "../patterns.ts";

const DATE_OR_TIME = /^\d{4}-\d\d-\d\d|^\d\d?[:/]\d\d|^20\d\d[01]\d[0-3]\d$/;
const TICKET = /^(?:[A-Z]{2,10}-|(?:PR|GH|issue)?#|ticket|issue)\d{1,5}(?:-\d+)?$/;
/** `step-2`, `hash_v2`, `UserV2Form`. */
const NUMBERED_NAME =
  /^(?:(?![A-Z][a-z]+[A-Z][a-z]+_)[A-Za-z]+[_.-]\d|[A-Za-z_.-]*(?:[_.-]v\d|[a-z]V\d(?:[A-Z][a-z]+)*)|[a-z]+\d(?:[A-Z][a-z]{3,})+)$/;
/** `bug.5002`, `US-2.10`, `isBase64Encoded`, and GraphQL's `String!` and `ERC20Transfer!`. */
const OTHER_NAME =
  /^(?:bug|task|story)\.\d+$|^[A-Z]{2,5}-\d+\.\d+$|^(?:is|has|get|set|use)[A-Z][a-z]+\d+[A-Z]|^(?:String|Boolean|Float|[A-Z]{3,}\d+(?:[A-Z][a-z]{3,})+)!$/;
const FLAG = /^--?[a-z]/;
const SETTING = /^[a-z][A-Za-z_-]+=(?:[a-z]+|\d+)$|^[A-Z_]{3,}=|^[a-z_]+=[a-z_=]*$/;
const ALTERNATIVES = /[a-z]{3}\|[a-z]{3}/;
/** A CSS selector, or a YAML alias, anchor or tag. */
const SELECTOR = /^[#.*&!][a-z][a-z_-]*$|^\.[a-z]+-[a-z\d-]+$/;
/** A form marks a required field with a star. */
const REQUIRED_LABEL = /^[A-ZÀ-Þ][a-zß-ÿ]+\*$/;
const ROUTE = /^\/\w+[/?]|^[a-z]+#[a-z-]+$/;
const VERSION_RANGE = /^\w+:[~^*]/;
const REGEX_SOURCE = /\[[^\]]*\w-\w[^\]]*\]|\\[dwsS]|\\\\\.|\(\?[:=!]|\.[*+]|^\^.*\$$/;

const TAG_OR_LINK = /^!\[[A-Z]?[a-z]{3}|<\/|\/>|\]\(|^`|\[\w+[=\]]/;
/** The start or the end of emphasis that spans several words. */
const EMPHASIS = /^\(?\*{1,2}[A-Za-z][a-z-]+$|\.\)?\*{1,2}$/;
const ESCAPE = /&[a-z]{2,6};|&#(?:x[0-9a-fA-F]{2,6}|\d{2,7})(?:;|$)|\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}/;
/** Nearly always a translated label. */
const BEYOND_LATIN = /[\u0100-\uffff]/;

/** Text that not even a password generator would produce. */
export const MARKUP = anyOf("", TAG_OR_LINK, EMPHASIS, ESCAPE, BEYOND_LATIN);

/** Things that mix letters with digits or symbols, as passwords do. */
export const OTHER_NOTATION = anyOf(
  "",
  DATE_OR_TIME,
  TICKET,
  NUMBERED_NAME,
  OTHER_NAME,
  FLAG,
  SETTING,
  ALTERNATIVES,
  SELECTOR,
  REQUIRED_LABEL,
  ROUTE,
  VERSION_RANGE,
  REGEX_SOURCE,
  MARKUP,
);

const VERSION_OR_HOST = /@(?:v?\d\d?|[a-z][\w-]*)$/;
/** People end passwords in a year or in 123, and rarely in another long number. */
const MEMBER_OR_ISSUE = /^[A-Za-z]+#(?:[a-z]\w*|(?!20\d\d|123)\d{3,})$/;
const PERCENT_ENCODED = /%[0-9A-F]{2}/;

/** `React@18`, `Deploy@web01`, `Auth#4821`: these pass a password policy too. */
export const REFERENCE = anyOf("", VERSION_OR_HOST, MEMBER_OR_ISSUE, PERCENT_ENCODED);
