#!/bin/sh
# Written by handoff-guard init. Finds the program from any worktree, installed there or not.
# shellcheck disable=SC2034 # The program reads this line, to notice a move.
common=@COMMON_DIR@
installed=@PACKAGE_ROOT@
runtime=@RUNTIME@

if [ "${1-}" = --from-alias ]; then
  shift
  # Git starts an alias at the top of the checkout. From a subfolder, a lone GIT_DIR would mislead it.
  [ -n "${GIT_WORK_TREE-}" ] || [ -z "${GIT_PREFIX-}" ] || unset GIT_DIR
  top=$PWD
  cd "./${GIT_PREFIX-}" || exit 2
  unset GIT_PREFIX
fi

if [ "${1-}" = hook ]; then
  [ "${HANDOFF_GUARD_RAN-}" != "${2-} $PWD" ] || exit 0
  # Node reads these certificates at every start, and the guard never uses the network.
  unset NODE_EXTRA_CA_CERTS
fi

case $installed in
../*) installed=${0%/*}/$installed ;;
esac

# Yarn's Plug'n'Play unpacks each version in a folder of another name.
for package in "${0%/*}/../../node_modules/handoff-guard" "$installed" \
  "${installed%/.yarn/unplugged/*}"/.yarn/unplugged/handoff-guard-*/node_modules/handoff-guard \
  "${top-$PWD}/node_modules/handoff-guard"; do
  [ -s "$package/lint/cli/bin.cjs" ] || continue
  # The recorded runtime comes first: a GUI client may have an old Node on its PATH. Only Bun can run a copy
  # that was never built.
  for engine in "$runtime" node bun; do
    [ -d "$package/dist" ] || [ "$engine" != node ] || continue
    if command -v "$engine" >/dev/null 2>&1; then exec "$engine" "$package/lint/cli/bin.cjs" "$@"; fi
  done
done
if command -v handoff-guard >/dev/null 2>&1; then exec handoff-guard "$@"; fi

cat >&2 <<REMEDY
handoff-guard: the program was not found, so nothing was checked. It needs Node or Bun on PATH.
Run npm install, or your package manager's, in any checkout of this repository whose branch has handoff-guard.
If the project no longer uses it, switch it off in this clone by emptying the file $0
REMEDY
# For verify, 2 would mean "diverged".
[ "${1-}" != verify ] || exit 1
exit 2
