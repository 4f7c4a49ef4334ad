#!/bin/sh
# Written by handoff-guard init. An agent harness runs this around every command and edit, so it lets the
# events that cannot concern a handoff go before Node starts. It always exits 0: exit 2 would block the agent.
state=${0%/*}
harness=${2-}
# These harnesses run every command with git's hooks switched off.
unhooked='@UNHOOKED@'
payload=$(cat)

is_event() {
  case $payload in
  '{'*'}') ;;
  *) return 1 ;;
  esac
  for name; do
    case $payload in
    *"\"hook_event_name\":\"$name\""* | *"\"hook_event_name\": \"$name\""*) return 0 ;;
    esac
  done
  return 1
}

# A payload without these is malformed, and the program has a warning for it.
has_tool_input() {
  case $payload in
  *'"command":'* | *'"file_path":'* | *'"filePath":'* | *'"path":'* | *'"patchText":'*) ;;
  *) return 1 ;;
  esac
}

may_remove() {
  case $payload in
  *[!a-z]rm[!a-z]* | *\\[nrt]rm[!a-z]* | *rimraf* | *trash* | *-delete*) return 0 ;;
  *[Rr][Ee][Mm][Oo][Vv][Ee]-[Ii]* | *rmdir* | *erase\ *) return 0 ;;
  *[!a-z-]r[di]\ * | *\\[nrt]r[di]\ * | *[!a-z]del\ * | *\\[nrt]del\ *) return 0 ;;
  esac
  case $payload in
  *worktree[\ \\]*) case $payload in *remove*) return 0 ;; esac ;;
  esac
  case $payload in
  *clean[!a-z]*) case $payload in *git[\ .\\\']*) return 0 ;; esac ;;
  esac
  return 1
}

may_push_unchecked() {
  case $payload in
  *push*) ;;
  *) return 1 ;;
  esac
  case $payload in
  *--no-veri* | *HUSKY* | *LEFTHOOK* | *SKIP* | *GIT_CONFIG* | *[Hh]ooks[Pp]ath* | *hook.*) ;;
  *) return 1 ;;
  esac
}

may_need_git_hook() {
  case " $unhooked " in
  *" $harness "*) ;;
  *) return 1 ;;
  esac
  case $payload in
  *commit* | *push*) ;;
  *) return 1 ;;
  esac
}

may_leave_pending() {
  case $payload in
  *handoff-guard[\ \\]*) ;;
  *) return 1 ;;
  esac
}

may_write_handoff() {
  case $payload in
  *.[Mm][Dd]* | *.[Mm][Aa][Rr][Kk][Dd][Oo][Ww][Nn]*) ;;
  *) return 1 ;;
  esac
  case $payload in
  *handoffs* | *handoff.md* | *-handoff-[0-9]* | *HANDOFF.md* | *MEMORY.md*) return 0 ;;
  esac
  # The settings may name more locations. Only in the usual layout is it plain where the primary keeps them.
  primary=${state%/.git/handoff-guard}
  top=$(git rev-parse --show-toplevel 2>/dev/null) && [ "$primary" != "$state" ] || return 0
  grep -qs '"locations"' \
    "$top/handoff-guard.config.json" "$top/package.json" "$primary/handoff-guard.config.json" "$primary/package.json"
}

# Whether the session has a file with this ending.
has_mark() {
  for mark in "$state"/sessions/*."$1"; do
    name=${mark##*/}
    case $payload in
    *"\"${name%.*}\""*) [ ! -f "$mark" ] || return 0 ;;
    esac
  done
  return 1
}

# Bytes match faster than characters. The subshell keeps that locale from the user's status line.
may_concern_us() (
  LC_ALL=C
  if is_event @BEFORE_TOOL@; then
    ! has_tool_input || may_remove || may_push_unchecked || may_need_git_hook
  elif is_event @AFTER_TOOL@; then
    ! has_tool_input || has_mark held || may_leave_pending || may_write_handoff
  elif is_event UserPromptSubmit; then
    has_mark due
  fi
)

may_concern_us || exit 0
printf '%s\n' "$payload" | sh "$state/run" "$@" && exit 0
[ "${3-}" = --context-threshold ] ||
  echo '{"systemMessage":"handoff-guard: the program did not run, so nothing was checked. Run npm install (or bun install) in the primary checkout."}'
exit 0
