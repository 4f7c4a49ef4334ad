# Runs handoff-guard under lefthook. List this file under `extends`, or copy its entries into lefthook.yml.
# lefthook skips a command that has no files, as at the push of a tag. `files` gives it one that always exists.
pre-commit:
  commands:
    handoff-guard:
      files: git rev-parse --git-path HEAD
      run: |
        git --list-cmds=alias,others | grep -qx handoff-guard || { echo 'handoff-guard is not installed in this clone. Run: npm install' >&2; exit 2; }
        git handoff-guard hook pre-commit # {files}
pre-push:
  commands:
    handoff-guard:
      files: git rev-parse --git-path HEAD
      run: |
        git --list-cmds=alias,others | grep -qx handoff-guard || { echo 'handoff-guard is not installed in this clone. Run: npm install' >&2; exit 2; }
        git handoff-guard hook pre-push {1} {2} # {files}
      use_stdin: true
