// The words by which a note speaks of getting in. They are matched against plain words, as `phrasing.ts` gives them.

import { anyOf, sequence } from "../patterns.ts";

const PASSWORD_NOUN = anyOf(
  "",
  /\b(?:pass(?:word|phrase|code|wd|key(?=,))s?|u?pwd?|psk|plaintext|contrase[ñn]as?|frase (?:de paso|secreta)|senhas?|clave)\b|密[码碼]|口令/,
  /(?:store|key|require|smtp|db|admin|root|user|ftp|vault|ssh) ?(?:pass|pwd?)\b/,
  /\b(?:(?:enable|shared) secret|(?:token|user|card) pin|(?:pragma|wpa\d?|wi-?fi) key|wireless\S* ?\S*\.key)\b/,
  // Alone, "pass" is a verb unless it opens a label or follows a user.
  /(?:^|[,(] ?|\b(?:and|its|user [\w.@-]+) )pass\b|: pass(?=[:=])|^p(?=:)/,
);
const NOT_A_FEATURE =
  /(?! (?:field|column|check|login|input|form|page|screen|flow|policy|rules?|manager|strength|length|hash\w*|reset(?! to))\b)/;

export const PASSWORD = sequence("", PASSWORD_NOUN, NOT_A_FEATURE);

export const LOGIN = anyOf(
  "",
  /\b(?:(?:log|sign)(?:s|ged|ed|ging|ing)?[ -]?(?:in(?:to)?|on)s?|(?:gets?|got|lets?) (?:\w+ )?(?:in(?:to)?|past))\b/,
  /\b(?:cred(?:s|en[tc]ia\w+)|auth|authenticat\w+|binds?|connects?(?= as)|rdp|ssh|s?ftp|vnc|vpn|sudo|kinit)\b/,
  /\b(?:entr(?:ar?|ei|ou)|ac+es+o|iniciar? sesión|logar)\b|\bentré|登[录陆入]/,
);

export const ACCOUNT =
  /(?<![\w>])@(?![\w\u200b])|\b(?:root|admin(?:istrator)?|superuser|sa|sysdba|user(?:name)?|acc(?:oun)?t|mailbox|usu[aá]rio|cuenta|conta)s?\b|账[号户]|用户/;

const LOCK =
  /\b(?:(?:en|de)crypt\w*|un(?:lock|zip)\w*|locked|protected|opens|keystore|keychain|p12|pfx|7z|zip|wi-?fi|ssid|prompt\w*|asks for|nopasswd)\b/;

export const GETTING_IN = anyOf("", PASSWORD_NOUN, LOGIN, ACCOUNT, LOCK);

export const FRONT_DOOR =
  /\b(?:console|panel|dashboard|portal|back ?office|ui|manager|wants|takes|took|accept\w+)\b/;

/** Too common to say much, but enough for a word that can hardly be anything but a password. */
export const FAINT_CUE =
  /\b(?:access|secret|key|vault|database|db|asks|connect\w*|re?set|rotat\w+|changed|type|enter|join|enrol\w*|allow)\b/;
