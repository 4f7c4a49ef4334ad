// Writes the references, the settings schema and this repository's own copy of the hook script.
import * as z from "zod/mini";
import { settingsSchema } from "../config/schema.ts";
import { readTemplate } from "../system/package.ts";
import { commandReference } from "./command-reference.ts";
import { writeDerived } from "./derived-files.ts";
import { ruleReference } from "./rule-reference.ts";

const schema = z.toJSONSchema(settingsSchema, { target: "draft-7", io: "input" });
writeDerived({
  ".husky/handoff-guard.sh": readTemplate("hooks/husky.sh"),
  "docs/commands.md": await commandReference(),
  "docs/rules.md": ruleReference(),
  "docs/settings.schema.json": `${JSON.stringify({ title: "handoff-guard settings", ...schema }, null, 2)}\n`,
});
