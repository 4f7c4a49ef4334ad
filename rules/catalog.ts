// Generated from rules/handoff by `npm run generate`.
import type { Rule } from "./rule.ts";

export type RuleId =
  | "absolute-paths"
  | "built-status"
  | "carried-over"
  | "cited-exists"
  | "claim-label"
  | "confirmed-evidence"
  | "constraints"
  | "decision-rationale"
  | "empty-section"
  | "english"
  | "file-name"
  | "first-task"
  | "future-time"
  | "git-claims"
  | "identity"
  | "lineage"
  | "lint-comment"
  | "location"
  | "memory-index"
  | "next-action"
  | "next-handoff"
  | "no-ai-attribution"
  | "no-auth-paths"
  | "no-home-paths"
  | "no-secrets"
  | "no-transcript"
  | "not-done"
  | "pending-work"
  | "perishable"
  | "placeholder"
  | "reading-list"
  | "receipts"
  | "sections"
  | "stamp"
  | "substance"
  | "test-questions"
  | "tools-table"
  | "unmentioned-work"
  | "verbatim-ids";

/** What the settings need to know of each rule, without the time that loading the rules takes. */
export const CATALOG: Readonly<Record<RuleId, Pick<Rule, "readsFacts" | "defaults">>> = {
  "absolute-paths": {},
  "built-status": {},
  "carried-over": {"readsFacts":true},
  "cited-exists": {"readsFacts":true},
  "claim-label": {},
  "confirmed-evidence": {},
  "constraints": {},
  "decision-rationale": {},
  "empty-section": {},
  "english": {},
  "file-name": {"readsFacts":true},
  "first-task": {},
  "future-time": {"readsFacts":true},
  "git-claims": {"readsFacts":true},
  "identity": {},
  "lineage": {"readsFacts":true},
  "lint-comment": {},
  "location": {"readsFacts":true},
  "memory-index": {"readsFacts":true,"defaults":{"maxLines":200}},
  "next-action": {},
  "next-handoff": {},
  "no-ai-attribution": {},
  "no-auth-paths": {},
  "no-home-paths": {"readsFacts":true},
  "no-secrets": {},
  "no-transcript": {"defaults":{"maxCodeLines":80}},
  "not-done": {},
  "pending-work": {},
  "perishable": {},
  "placeholder": {},
  "reading-list": {},
  "receipts": {"readsFacts":true},
  "sections": {},
  "stamp": {},
  "substance": {"readsFacts":true},
  "test-questions": {},
  "tools-table": {},
  "unmentioned-work": {"readsFacts":true},
  "verbatim-ids": {},
};

/** The same for reports. */
export const DESCRIPTIONS: Readonly<Record<RuleId, Pick<Rule, "summary" | "reason">>> = {
  "absolute-paths": {"summary":"File paths are absolute.","reason":"With several worktrees, a relative path opens the wrong copy of the file and nothing says so."},
  "built-status": {"summary":"§2 says where each piece of work is, and whether it is pushed or local.","reason":"Local work dies with its worktree, and work with no id has to be found again."},
  "carried-over": {"summary":"The owner's words and the pending work of the predecessor are kept or closed.","reason":"A constraint that was said once fades by the third generation."},
  "cited-exists": {"summary":"Cited files and commits exist.","reason":"A path or SHA that was written from memory sends the successor looking for nothing."},
  "claim-label": {"summary":"Each observation in §4 is labelled `measured`, `read` or `predicted`.","reason":"Without a label, a guess is inherited as a fact."},
  "confirmed-evidence": {"summary":"Each `[confirmed]` comes with its proof.","reason":"An agent's own word is no proof. What has none is `[unverified]`."},
  "constraints": {"summary":"A section says what not to do.","reason":"The code shows what was done. What was ruled out leaves no trace in it."},
  "decision-rationale": {"summary":"Each decision in §3 has its reason, its author and the alternative that lost.","reason":"A decision with no reason gets reopened, and one of the owner's gets overruled by mistake."},
  "empty-section": {"summary":"A section with nothing to report says `none`, and why.","reason":"A blank may mean that nothing happened, or that the writer ran out of room."},
  "english": {"summary":"The prose is in English.","reason":"Whichever model or person comes next can read it. The owner's words stay as they were said."},
  "file-name": {"summary":"A handoff in the store is named `<session>-handoff-NN.md`.","reason":"The name is the successor's session label, and the only record of the lineage."},
  "first-task": {"summary":"§0 gives one task, and what done looks like.","reason":"A successor that is handed a menu spends its freshest context choosing, with less to go on than you had."},
  "future-time": {"summary":"No time of writing or measuring lies in the future.","reason":"Models guess the time unless they ask the clock, and a guessed time hides how stale the state is."},
  "git-claims": {"summary":"What the text says of git is true at the moment of writing.","reason":"A successor that reads \"pushed\" and \"clean\" removes the worktree, and the work goes with it."},
  "identity": {"summary":"§1 names the harness, the worktree, the session label and the push policy.","reason":"A successor in the wrong worktree, or unsure whether it may push, does harm before it does any work."},
  "lineage": {"summary":"A handoff's name and title fit its lineage.","reason":"The chain of names is how a successor finds what came before."},
  "lint-comment": {"summary":"A `<!--lint …-->` comment is well formed.","reason":"A comment that does nothing leaves its writer thinking that a rule is off."},
  "location": {"summary":"A handoff lies in the primary checkout's store.","reason":"`git worktree remove` deletes ignored files without a word."},
  "memory-index": {"summary":"`MEMORY.md` is a short index whose links lead somewhere.","reason":"It is loaded into every session, and a harness may cut it off."},
  "next-action": {"summary":"The handoff says what comes next.","reason":"A record of the past alone leaves the successor to guess where to start."},
  "next-handoff": {"summary":"§9 tells the successor when to hand over in its turn.","reason":"A successor that waits until its context is full can no longer write a good one."},
  "no-ai-attribution": {"summary":"No co-author trailer or \"generated with\" line for an AI.","reason":"A successor copies the habits that it reads into its commits."},
  "no-auth-paths": {"summary":"No path of a saved browser login.","reason":"Such a file holds live session cookies, and a successor opens the files that it is pointed to."},
  "no-home-paths": {"summary":"A tracked handoff names no home directory.","reason":"It travels to other machines, where the path is wrong and gives away an account name."},
  "no-secrets": {"summary":"No token, key or password.","reason":"Handoffs get committed, pasted and sent to other models."},
  "no-transcript": {"summary":"No pasted conversation, and no long file contents.","reason":"They fill the successor's context with what a conclusion or a path would say in a line."},
  "not-done": {"summary":"The handoff names what is unfinished, and why.","reason":"A handoff that lists only successes lets half-built work pass for finished."},
  "pending-work": {"summary":"§8 separates agreed work from open questions, most important first.","reason":"In one flat list, a proposal looks like an order."},
  "perishable": {"summary":"Each item of §7 says `PERISHABLE`, when it was measured, and how to re-verify it.","reason":"Live state changes while the handoff waits, and a successor acts on what it reads."},
  "placeholder": {"summary":"No slot of a template is left unfilled.","reason":"A skeleton that was saved as it came looks like a handoff and holds nothing."},
  "reading-list": {"summary":"§6 is a numbered list, and each entry says what to read it for.","reason":"With no order and no purpose, the successor reads everything whole."},
  "receipts": {"summary":"A command that is said to pass did so when `measure` last ran it.","reason":"\"Tests pass\" is the claim that matters most, and the easiest to invent."},
  "sections": {"summary":"All the sections of the contract are there, once each and in order.","reason":"A successor cannot tell a forgotten section from one with nothing to report."},
  "stamp": {"summary":"A stamp is well formed, and the body is the one that was stamped.","reason":"`verify` and `resume` vouch only for the text that `write` saved."},
  "substance": {"summary":"A handoff says something of its own.","reason":"A form that is filled in with nothing, or with the last session's words, passes for a report."},
  "test-questions": {"summary":"Five test questions, each answerable from outside the handoff.","reason":"They let a successor check its understanding against the repository, not against the same text."},
  "tools-table": {"summary":"§5 is a table that says of each tool whether to load it next session, and why.","reason":"Each tool that is loaded for nothing costs the successor context."},
  "unmentioned-work": {"summary":"Uncommitted files and unpushed commits are mentioned.","reason":"A successor cannot tell work in progress from litter, and may discard it."},
  "verbatim-ids": {"summary":"SHAs, PR numbers and run ids stand verbatim, in backticks.","reason":"The successor has to paste them into commands, and has no memory of which one was meant."},
};
