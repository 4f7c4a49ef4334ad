import { any, type Wording } from "./wording.ts";

/** `\b` knows no accents. */
const words = (...patterns: RegExp[]): string => String.raw`(?<![\p{L}\d])${any(...patterns)}(?![\p{L}\d])`;
const pattern = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "iu");

const HANDOFF = words(/hand-?off(?: #?\d+)?|traspaso|passagem de (?:bastão|contexto|sessão|turno)/);
const DID_SAVE = words(
  /guardé|escribí|creé|generé|actualicé|se (?:guardó|escribió|creó|generó|actualizó)/,
  /(?:he|hemos|se ha) (?:guardado|escrito|creado|generado|actualizado)/,
  /salvei|guardei|gravei|escrevi|criei|gerei|atualizei|acabo de guardar|acabei de salvar/,
);
const SAVED = words(/(?:guardad|escrit|cread|generad|actualizad|salv|gravad|criad|gerad|atualizad)[oa]/);
const DETERMINERS = `(?:${words(/el|la|un|una|o|a|um|uma|mi|tu|su|meu|seu|este|nuev[oa]|nov[oa]|archivo|arquivo|documento|nota|de|del|do/)} ){0,4}`;
const AUXILIARIES = `(?:${words(/ya|já|está|fue|foi|ha|sido|quedado|queda|quedó|ficou|se/)} ){1,4}`;
/** Keeps out "el handoff parser". */
const NOUN_ENDS = `(?= ?(?:$|[,:;(⟦—–-])| ${words(/en|em|n[oa]|y|e|con|com|como|para|de|d[oa]|aqu[ií]|correctamente|completo/)})`;
const SUBJECT = String.raw`${HANDOFF}(?: d[eao] (?:la )?(?:sesión|sessão))?:? (?:⟦\d+⟧ )?`;
const READY = words(/list[oa]|pront[oa]/);

/** Spanish and Portuguese share too many words to be told apart in one sentence, so a denial in either counts. */
export const SPANISH_AND_PORTUGUESE: Wording = {
  saysHandoffSaved: pattern(
    `${DID_SAVE} ${DETERMINERS}${HANDOFF}${NOUN_ENDS}`,
    // In "el parser del handoff fue actualizado", it is not the subject.
    `(?<!(?<!archivo|arquivo|documento|nota) (?:del?|do) )${SUBJECT}(?:(?:ya )?${DID_SAVE}|${AUXILIARIES}${SAVED})`,
    String.raw`^\P{L}*(?:listo, |pronto, )?(?:(?:archivo|arquivo|documento|nota) de )?${SUBJECT}${SAVED}`,
    `${SUBJECT}(?:${AUXILIARIES})?${READY}(?=(?: e[nm])?[ :(—–-]*⟦)`,
  ),
  saysSaved: pattern(DID_SAVE, SAVED),
  target: pattern(
    String.raw`(?<!(?: [ye]|,) )(?:${DID_SAVE}|${SAVED}|${HANDOFF}|${READY})(?: correctamente| com sucesso| con éxito)?(?: (?:en|em|como|aqu[ií]|en el archivo|no arquivo))?[ :(—–-]*⟦(\d+)⟧`,
  ),
  noClaim: pattern(
    words(
      /no|não|nunca|nada|ni|nem|sin|sem|ningún|nenhum|falló|falhou/,
      /si|cuando|quando|caso|hasta|até|antes|una vez|uma vez|assim que|después de|depois (?:de|que)|cada/,
      /ser|sea|seja|será|sería|seria|for|debe|deve|puede|pode|voy|vou|es|é/,
      /dij[eo]|dice|disse|diz|anterior|por ejemplo|por exemplo/,
    ),
    // At the start of a clause, "se" before an article is the Portuguese "if".
    words(/se [oa]/),
  ),
  notOurs: pattern(
    "¿",
    words(/hace \S+ (?:minutos?|horas?|días?)|há \S+ (?:minutos?|horas?|dias?)|ayer|ontem|n[ãa]?o existe/),
    `${SAVED} ${words(/por|pel[oa]/)}`,
    words(/sesión anterior|sessão anterior/),
  ),
};
