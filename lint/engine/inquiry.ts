import { checkoutOf } from "../git/worktrees.ts";
import { ownerOf } from "../handoffs/owner.ts";
import { isStranded } from "../handoffs/stranded.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import type { Survey } from "./survey.ts";

/** All that the facts of a handoff take from git and the disk. */
export interface Inquiry {
  exists(path: string): boolean;
  lineageIn(folder: string, base: string): string[];
  /** Undefined where git cannot be asked. */
  trackedNamed(checkout: string, name: string): string[] | undefined;
  /** True too where there is no repository to ask. */
  hasCommit(id: string): boolean;
  /** Where a worktree that a handoff names is, seen from the checkout that holds it. Either may be empty. */
  worktreeAt(named: string, checkout: string): string | undefined;
  isInCheckout(path: string): boolean;
  isStranded(path: string, checkout: string): boolean;
}

/** The name of a question, its arguments and the answer that it got. */
export type Answered = readonly [name: keyof Inquiry, args: readonly string[], answer: unknown];

export function inquiryOf(survey: Survey, workspace: Workspace): Inquiry {
  const { repository } = workspace;
  return {
    exists: (path) => survey.exists(path),
    lineageIn: (folder, base) => survey.lineageIn(folder, base),
    trackedNamed: (checkout, name) => survey.trackedNamed(checkout, name),
    hasCommit: (id) => !repository || survey.hasCommit(repository, id),
    worktreeAt: (worktree, checkout) => ownerOf(workspace, { worktree }, checkout || undefined).path,
    isInCheckout: (path) => checkoutOf(workspace.checkouts, path) !== undefined,
    isStranded: (path, checkout) => repository !== undefined && isStranded(path, checkout, repository),
  };
}

export function ask(inquiry: Inquiry, name: keyof Inquiry, args: readonly string[]): unknown {
  return Reflect.apply(inquiry[name], inquiry, args);
}

/** The same inquiry, which also writes down each answer. While those hold, a handoff's findings do. */
export function recording(inquiry: Inquiry, answers: Answered[]): Inquiry {
  const recorder =
    (name: keyof Inquiry) =>
    (...args: string[]): unknown => {
      const answer = ask(inquiry, name, args);
      answers.push([name, args, answer]);
      return answer;
    };
  return new Proxy(inquiry, { get: (_, name: keyof Inquiry) => recorder(name) });
}
