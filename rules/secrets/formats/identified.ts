// Tokens that start with an id, where others have a prefix that is rare enough to be a keyword.

import type { Detector } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { longRuns } from "../runs.ts";
import { couldBeRandom } from "../values/randomness.ts";

const DISCORD = /[MNO][A-Za-z0-9]{22,27}\.[\w-]{6}\.(?<discord>[\w-]{27,40})(?![\w-])/;
const AIRTABLE = /(?<=(?<![A-Za-z0-9])(?<id>pat[A-Za-z0-9]{14}\.))(?<airtable>[0-9a-f]{64})(?![A-Za-z0-9])/;
const TOKEN = new RegExp(`${DISCORD.source}|${AIRTABLE.source}`, "y");

export const identifiedTokens: Detector = {
  keywords: [],
  places: longRuns,
  find({ text }, at) {
    const match = matchAt(TOKEN, text, at);
    const { discord, airtable = "", id = "" } = match?.groups ?? {};
    if (!match || !couldBeRandom(discord ?? airtable)) return undefined;
    const kind = discord ? "discord-bot-token" : "airtable-token";
    return { start: at - id.length, end: at + match[0].length, kind, shape: "built-in" };
  },
  examples: ["MTI{alnum:23}.G{base64url:5}.{base64url:38}", "pat{alnum:14}.{hex:64}"],
  lookAlikes: ["NotificationChannelFactory.create.withDefaultImportanceAndSound", "patch.{hex:64}"],
};
