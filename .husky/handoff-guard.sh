# shellcheck shell=sh
# Written by handoff-guard init. A husky script reads this file with "." to run the guard before its own lines,
# unless the guard has run already.

handoff_guard() {
  handoff_guard_finder="$(git rev-parse --git-common-dir)/handoff-guard/run"
  if [ -f "$handoff_guard_finder" ]; then
    sh "$handoff_guard_finder" hook "$@"
  elif command -v handoff-guard >/dev/null 2>&1; then
    handoff-guard hook "$@"
  else
    echo "handoff-guard: not installed in this clone, so nothing was checked. Run: npm install (or bun install)" >&2
    return 2
  fi
}

handoff_guard_hook=${0##*[/\\]}

if [ "${HANDOFF_GUARD_RAN-}" != "$handoff_guard_hook $PWD" ]; then
  case $handoff_guard_hook in
  pre-push)
    # The lines after this file need git's list of refs too, so it is put back on stdin.
    handoff_guard_refs=$(cat)
    printf '%s\n' "$handoff_guard_refs" | handoff_guard pre-push "$@" || exit
    [ -z "$handoff_guard_refs" ] || exec <<REFS
$handoff_guard_refs
REFS
    ;;
  post-checkout) handoff_guard post-checkout "$@" || : ;;
  *) handoff_guard "$handoff_guard_hook" "$@" || exit ;;
  esac
fi
