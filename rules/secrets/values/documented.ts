/** A piece of each credential that a vendor or a standard prints in its documentation. */
const DOCUMENTED_PIECES: Readonly<Record<string, readonly string[]>> = {
  "1Password": ["C4ZJMN-PQT"],
  AWS: ["EXAMPLE$", "EXAMPLEKEY"],
  "Azure emulators": ["Eby8vdM02x", "C2y6yDjf5"],
  Cloudinary: ["a676b67565"],
  DeepL: ["48E92789-57"],
  "Foundry and Hardhat": ["ac0974bec3", "59c6995e99"],
  GitHub: ["16C7e42F29", "1B4a2e7783"],
  Google: ["DaGmWKa4Js"],
  "Google Authenticator": ["JBSWY3DPEH", "HXDMVJECJJ"],
  "One-time password RFCs": ["GEZDGNBVGY"],
  "jwt.io": ["SflKxwRJSM", "KMUFsIDTnF", "TJVA95OrM7"],
  "OAuth RFCs": ["mF_9.B5f-4", "2YotnFZFEj", "tGzv3JOkF0", "7Fjfp0ZBr1", "czZCaGRSa3", "SlAV32hkKG"],
  "Basic authentication RFC": ["QWxhZGRpbj"],
  reCAPTCHA: ["6LeIxAcTAAAA"],
  Stripe: ["4eC39HqLyj", "BQokikJOvB"],
  Telegram: ["AAHdqTcvCH", "ABC-DEF123"],
};

const DOCUMENTED = new RegExp(Object.values(DOCUMENTED_PIECES).flat().join("|"));

export function isDocumentedExample(value: string): boolean {
  return DOCUMENTED.test(value);
}
