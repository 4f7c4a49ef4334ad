import { type GitPlace, git, gitAnswer, gitFailure, splitNul, tryGit } from "./run.ts";

export interface ConfigEntry {
  readonly key: string;
  readonly value: string;
}

/** The entries of one config file in their order, without those that it includes. */
export function readConfigFile(place: GitPlace, file: string): ConfigEntry[] {
  return parseEntries(gitAnswer(place, ["config", "--file", file, "-z", "--get-regexp", "."]));
}

export function addConfig(place: GitPlace, file: string, { key, value }: ConfigEntry): void {
  git(place, ["config", "--file", file, "--add", key, value]);
}

export function removeConfig(place: GitPlace, file: string, { key, value }: ConfigEntry): void {
  // Exit 5 means that the entry is gone already.
  const args = ["config", "--file", file, "--fixed-value", "--unset-all", key, value];
  const { status, stderr } = tryGit(place, args);
  if (status !== 0 && status !== 5) throw gitFailure(args, stderr);
}

/** A key with no value is git's way to write true. */
export function parseEntries(listing = ""): ConfigEntry[] {
  return splitNul(listing).map((entry) => {
    const [key = "", ...value] = entry.split("\n");
    return { key, value: value.length > 0 ? value.join("\n") : "true" };
  });
}
