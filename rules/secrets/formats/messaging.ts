import type { Format } from "./format.ts";

/** Chat, mail and telephony. */
export const MESSAGING_FORMATS: readonly Format[] = [
  {
    kind: "slack-token",
    prefixes: ["xox", "xapp-", "xwfp-"],
    pattern: /(?:xoxe\.)?(?:xox[abceoprs]|xapp|xwfp)-(?:\d{1,14}-){0,4}(?<body>[A-Za-z0-9-]{16,300})/y,
    examples: [
      "xoxb-{digits:12}-{digits:13}-{alnum:24}",
      "xoxp-{digits:12}-{digits:12}-{digits:13}-{hex:32}",
      "xapp-1-A{upper:10}-{digits:13}-{hex:64}",
      "xoxe.xoxp-1-{alnum:164}",
      "xwfp-{digits:12}-{digits:13}-{hex:32}",
    ],
    lookAlikes: ["xoxb-your-workspace-token-here", "xoxb-{digits:12}-{x:24}"],
  },
  {
    kind: "slack-webhook",
    prefixes: ["hooks.slack.com/"],
    pattern:
      /hooks\.slack\.com\/(?:services|workflows|triggers)\/(?:[A-Z0-9]{6,24}\/){1,3}(?<body>[A-Za-z0-9]{20,64})/y,
    examples: ["https://hooks.slack.com/services/T{upper:10}/B{upper:10}/{alnum:24}"],
    lookAlikes: ["https://hooks.slack.com/services/T00000000/B00000000/{X:24}"],
  },
  {
    kind: "mailchimp-key",
    prefixes: ["-us"],
    pattern: /(?<=(?<![A-Za-z\d]|\w-)(?<lead>(?<body>[\da-f]{32})))-us\d{1,2}(?![A-Za-z\d]|-\w)/y,
    examples: ["{hex:32}-us14"],
    lookAlikes: ["{hex:32}-us-east-1", "bucket-{hex:32}-us1"],
  },
  {
    kind: "discord-webhook",
    prefixes: ["discord.com/api/", "discordapp.com/api/"],
    pattern: /discord(?:app)?\.com\/api\/(?:v\d{1,2}\/)?webhooks\/\d{15,22}\/(?<body>[\w-]{50,100})/y,
    examples: ["https://discord.com/api/webhooks/{digits:19}/{base64url:68}"],
    lookAlikes: ["https://discord.com/api/webhooks/{digits:19}/<token>"],
  },
  {
    kind: "telegram-bot-token",
    prefixes: [..."0123456789"].map((digit) => `${digit}:A`),
    pattern: /(?<=(?<!\d)(?<lead>\d{6,11}))\d:A[\w-]{32,36}(?![\w-])/y,
    examples: [
      "{digits:10}:AA{base64url:33}",
      "https://api.telegram.org/bot{digits:9}:AA{base64url:33}/getMe",
    ],
  },
  {
    kind: "sendgrid-key",
    prefixes: ["SG."],
    pattern: /SG\.[\w-]{16,32}\.[\w-]{32,64}/y,
    examples: ["SG.{base64url:22}.{base64url:43}"],
  },
  {
    kind: "twilio-key",
    prefixes: [..."0123456789abcdef"].map((digit) => `SK${digit}`),
    pattern: /SK[0-9a-fA-F]{32}(?![A-Za-z0-9])/y,
    examples: ["SK{hex:32}"],
    lookAlikes: ["SK{x:32}"],
  },
  {
    kind: "resend-key",
    prefixes: ["re_"],
    pattern: /re_[A-Za-z0-9]{8}_[A-Za-z0-9]{24}(?![A-Za-z0-9])/y,
    examples: ["re_{alnum:8}_{alnum:24}"],
  },
  {
    kind: "brevo-key",
    prefixes: ["xkeysib-"],
    pattern: /xkeysib-[0-9a-f]{64}-[A-Za-z0-9]{16}/y,
    examples: ["xkeysib-{hex:64}-{alnum:16}"],
  },
  {
    kind: "slack-token",
    prefixes: ["xoxd-"],
    pattern: /xoxd-[A-Za-z0-9+/%-]{16,600}={0,2}/y,
    examples: ["xoxd-{alnum:6}+{alnum:6}/{base64:80}=", "xoxd-{alnum:9}%2B{alnum:80}%3D"],
  },
  {
    kind: "teams-webhook",
    prefixes: ["webhook.office.com/", "outlook.office.com/"],
    pattern:
      /\w{7}\.office\.com\/webhook(?:b2)?\/[\w@-]{36,80}\/IncomingWebhook\/(?<body>[A-Za-z0-9]{32})(?:\/[\w-]{36,80}){0,2}/y,
    examples: ["https://shop.webhook.office.com/webhookb2/{uuid}@{uuid}/IncomingWebhook/{hex:32}/{uuid}"],
  },
];
