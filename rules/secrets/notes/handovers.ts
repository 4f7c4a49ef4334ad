// The ways in which a note hands over a password.

import { anyOf, sequence } from "../patterns.ts";
import { GETTING_IN, LOGIN, PASSWORD } from "./access.ts";
import { CIPHER_CALL, LINK, NEW_SUBJECT, type Phrasing, topicOf, wordsSince } from "./phrasing.ts";

/** All that may stand between a name and its value without a link: "clave nueva", "pw as of today". */
const ATTACHED = /^ ?(?:nuev[ao]|nov[ao]|both|as of \w+|d[oe]l? \w+|type=.*>|><value>|\W*(?:send)?)$/;

/** "The password for the jump box, as Ana typed it, is". */
function followsItsName({ lead }: Phrasing): boolean {
  const since = wordsSince(PASSWORD, lead);
  return since !== undefined && !NEW_SUBJECT.test(since) && (LINK.test(lead) || ATTACHED.test(since));
}

const NO_SUBJECT = sequence(
  "",
  /^|[,;:(] ?|\b(?:and|but|so|says|said) /,
  /(?:(?:the|it|its|it's|this|that|they|as of \w+|both|all|ours|one|value|old|new|current|right|correct|real|raw|working|is|es|ficou|was|be|should|now|still|exactly|use|try|changed|reset|set|to|i)\b[ :]*)+$/,
);
const THE_ONE = /^the (?:\w+ )?one (?:for|that|which|i) .{1,50} is$/;
const LABEL = /^[^:,]{1,40}(?::| →| ->)$/;

/** "The old password is gone. It's now", or an entry under "New passwords:". */
function refersToItsName({ lead, earlier, title, tail }: Phrasing): boolean {
  if (lead === "@") return PASSWORD.test(`${title} ${tail}`);
  const refersBack = NO_SUBJECT.test(lead) || THE_ONE.test(lead);
  return (
    (refersBack &&
      (PASSWORD.test(earlier) || (/\brotated\b/.test(earlier) && /^(?:old|new):$/.test(lead)))) ||
    (LABEL.test(lead) && PASSWORD.test(title))
  );
}

const NAMED_USER =
  /@|\broot|admin(?:istrator)?|\b(?:as|(?:her|his|my|their) login|user(?:name)?|account|como|usu[aá]rio) (?!(?:an?|the) )\(?[\w.\\@=,-]{1,60}(?: \w{1,12})?/;
const JOINT = / ?(?:\/\/?|[:,+(，→—]| ->?)| (?:and|and then|then|with|using|y|e|con|com)/;
const AFTER_NAMED_USER = sequence("", NAMED_USER, JOINT, /$/);
const AFTER_SLASH =
  /(?:^|[:(|,→用]|\b(?:is|was|are|with|takes|took|wants|accepts|now|con|com)) ?(?! ?(?:see|in) )[\w.\\@ -]{1,24} \/\/?$/;
const AFTER_COLON = /(?:[:,]|\b(?:is|with|now|use)) [\w.-]{1,30}(?: \w{1,12})?:$/;
const ON_THE_NEXT_LINE = /\bcred\w+[^:]{0,80}: (?:@|[\w.-]+(?: \w+)?)$/;

/** The second of a pair, whose first is a user. */
function followsItsUser(phrasing: Phrasing): boolean {
  const { lead, earlier, title, isJoined, startsLine } = phrasing;
  if (AFTER_SLASH.test(lead) && GETTING_IN.test(topicOf(phrasing))) return true;
  if (isJoined && AFTER_COLON.test(lead) && (LOGIN.test(`${earlier} ${lead}`) || /secret|passw/.test(title)))
    return true;
  // A comma or a bracket follows "as" and a word in any sentence.
  if (AFTER_NAMED_USER.test(lead)) return !/[,(]$/.test(lead) || GETTING_IN.test(topicOf(phrasing));
  return startsLine && ON_THE_NEXT_LINE.test(lead);
}

const TYPED = anyOf(
  "",
  /\b(?:type|enter|give it|supply|answer|send|just use|typing|went with|i chose|new one is|it now takes|encrypted under)$/,
  /\b(?:changed|set|reset) (?:(?:it|\S+ \S+) )?to$/,
  /\b(?:opens|un(?:lock|zip)\w*|protected|locked|(?:takes|took) \S+|(?:en|de)crypt\w*|authenticates?|entra\w*)(?: it)? (?:with|using|con|com)$/,
  /\b(?:(?:log|sign)(?:s|ged|ed)?[ -]?(?:in|on)|(?:gets?|got) in) (?:with|using)$/,
);
/** An account stands for its password: "root on both hosts is", "reset the admin account to". */
const BY_ACCOUNT =
  /\breset it to$|\b(?:reset|changed|set) .{0,60}(?:@|\b(?:account|admin|root|sa|login)\b)(?: .{1,20})? to$|(?:^|: )(?:\w+ )?root(?: on .{1,40})? is$|\breset .{0,40}\(it is now$|\bssid \S+, key$/;
const LETS_IN = anyOf(
  "",
  /^\W{0,2}(?:\w+ ){0,5}(?:gets?|got|lets?|logs?) (?:you|me|us) (?:in|past|\w+ the login)|^ (?:unlocks|opens it)\b/,
  /^ (?:was|is) accepted|^ (?:at|into) the (?:\w+ ){0,2}prompt|^,? (?:as|for|which is|that's) (?:the|a|its|her|his) (?:\w+ )?password|^ is the one that works/,
);

/** A verb that takes a password. */
function isUsedAsOne(phrasing: Phrasing): boolean {
  const { lead, tail } = phrasing;
  return (
    BY_ACCOUNT.test(lead) || LETS_IN.test(tail) || (TYPED.test(lead) && GETTING_IN.test(topicOf(phrasing)))
  );
}

const ARGUMENT = anyOf(
  "",
  // Whatever the program, `-p` beside a user or a certificate is no port and no project. MySQL alone reads a database there.
  /\s(?=[-/])(?<!mysql.*|mariadb.*)(?:-[une] |--user(?:name)?|-au |\/f |\/r?u[ :]).* (?:-a?p|-[wx]|\/r?p:?)$|keychain -p$/,
  CIPHER_CALL,
  /chpasswd:.* \w+:$/,
  /(?:\bu?pwd|identify|auth test|add-user|user:password|superuser \w+) [\w.@ -]{1,30}$|\bwpa\d$|password \/d$|\bsetuser .* >$|(?:^|[^\w ] ?)auth=?$/,
);
const PIPED = /^ ?\| .{0,60}(?:kinit|passphrase|passw|load-key|sudo -s|cryptsetup|login| -u )/;

function isPassedToProgram({ lead, tail }: Phrasing): boolean {
  return ARGUMENT.test(lead) || PIPED.test(tail);
}

const LOOSE_LINK = /(?:\b(?:with|using|and)|[,(]|\buser \w+:)$/;

const LOCKED_WITH = /\b(?:opens|un(?:lock|zip)\w*|protected|locked|(?:en|de)crypt\w*|entra\w*)(?: it)? \w+$/;
/** The value is the subject of a clause of its own. */
const OWN_VERB = /^ (?!as )[a-z]+s /;

/** Whether the same words would as well lead to a second user, a device or a product. */
export function leavesRoomForName({ lead, tail }: Phrasing): boolean {
  if (!LOOSE_LINK.test(lead)) return false;
  const isAside = /[,(]$/.test(lead) && PASSWORD.test(lead);
  return (
    OWN_VERB.test(tail) ||
    !(
      isAside ||
      /\b(?:takes|took) (?:root|admin) with$/.test(lead) ||
      LOCKED_WITH.test(lead) ||
      (LOGIN.test(lead) && NAMED_USER.test(lead))
    )
  );
}

export function isHandedOver(phrasing: Phrasing): boolean {
  return [followsItsName, refersToItsName, followsItsUser, isUsedAsOne, isPassedToProgram].some((way) =>
    way(phrasing),
  );
}
