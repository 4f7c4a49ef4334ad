import { combine, type Plan } from "./plan.ts";
import { planGithub, planGithubRemoval } from "./workflow/github.ts";
import { planGitlab, planGitlabRemoval } from "./workflow/gitlab.ts";

export const CI_SERVICES = ["github", "gitlab"] as const;
export type CiService = (typeof CI_SERVICES)[number];

/** Writes a service's job, or brings up to date one that nobody has edited. */
export function planWorkflow(root: string, service: CiService): Plan {
  return service === "github" ? planGithub(root) : planGitlab(root);
}

export function planWorkflowRemoval(root: string): Plan {
  return combine(planGithubRemoval(root), planGitlabRemoval(root));
}
