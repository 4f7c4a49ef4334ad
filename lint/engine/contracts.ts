import { resolve } from "node:path";
import { RULES } from "../../rules/all.ts";
import type { Contract } from "../../rules/contract.ts";
import { findInnerTemplate } from "../../rules/outline/inner-template.ts";
import { ADJUSTMENT, readContract, TemplateFault } from "../../rules/outline/template.ts";
import type { Profile } from "../../rules/profiles.ts";
import { SettingsFailure } from "../config/failure.ts";
import { requireProfile, type Settings } from "../config/settings.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import { readOutline } from "../markdown/outline.ts";
import { remembered } from "../system/collections.ts";
import { describeError, Failure } from "../system/failure.ts";
import { readTemplate } from "../system/package.ts";

interface OwnTemplate {
  readonly text: string;
  readonly contract: Contract;
}

const templates = new WeakMap<object, Promise<OwnTemplate>>();

/** The contract that a team's template sets for a profile. Undefined for a built-in profile. */
export async function contractOf(settings: Settings, profile: Profile): Promise<Contract | undefined> {
  return (await ownTemplateOf(settings, profile))?.contract;
}

/** The text that a new handoff of this profile starts from. */
export async function skeletonOf(settings: Settings, profile: Profile): Promise<string> {
  const own = await ownTemplateOf(settings, profile);
  if (own) return own.text.replace(new RegExp(`(?:\\n+| *)${ADJUSTMENT.source}`, "g"), "");
  const { template } = requireProfile(settings, profile);
  if (template === undefined)
    throw new Failure(`a file of the profile ${profile} is no handoff, and has no template`);
  return readTemplate(template);
}

function ownTemplateOf(settings: Settings, profile: Profile): Promise<OwnTemplate> | undefined {
  const definition = requireProfile(settings, profile);
  if (definition.ownTemplate === undefined) return undefined;
  const path = resolve(settings.folder ?? "", definition.ownTemplate);
  return remembered(templates, definition, () => readOwnTemplate(path, profile));
}

async function readOwnTemplate(path: string, profile: Profile): Promise<OwnTemplate> {
  const sectionRules = new Map(
    RULES.flatMap(({ id, section }) => (section === undefined ? [] : [[id, section] as const])),
  );
  let linesAbove = 0;
  try {
    const file = decodeHandoff(path, readHandoffFile(path)).text.replace(/\r\n?/g, "\n");
    const inner = findInnerTemplate(file);
    const text = inner?.text ?? file;
    linesAbove = inner?.linesAbove ?? 0;
    return { text, contract: readContract(await readOutline(text, path), sectionRules) };
  } catch (error) {
    const cause =
      error instanceof TemplateFault
        ? `${path}:${linesAbove + error.line}: ${error.message}`
        : describeError(error);
    throw new SettingsFailure(`bad template in the setting contracts.${profile}.template: ${cause}`);
  }
}
