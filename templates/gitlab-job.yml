# Written by handoff-guard init (@CHECKSUM@). Once you edit this file, init leaves it alone.
handoff-guard:
  image: node:24
  # @STAGE@
  needs: []
  inherit:
    default:
      - tags
    variables: false
  variables:
    # Each new commit is checked on its own, so the history is needed.
    GIT_DEPTH: "0"
  script:
    # @INSTALL@
    - |
      # The newest pipeline decides a merge, so a branch is checked as a whole unless it is protected.
      BASE="origin/$CI_DEFAULT_BRANCH"
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then
        BASE="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-$BASE}}"
      elif [ "$CI_PIPELINE_SOURCE" = push ] && [ "$CI_COMMIT_BRANCH" = "$CI_DEFAULT_BRANCH" ]; then
        BASE="$(git rev-parse --quiet --verify "$CI_COMMIT_BEFORE_SHA^{commit}" || printf %040d 0)"
      elif [ "$CI_COMMIT_REF_PROTECTED" = true ]; then
        BASE="$(git rev-parse --quiet --verify "$CI_COMMIT_BEFORE_SHA^{commit}" || echo "$BASE")"
      fi
      TIP="${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}"
      @PROGRAM@ check --range "$BASE..$TIP" --format gitlab >"$CI_PROJECT_DIR/handoff-guard-report.json"
  artifacts:
    reports:
      codequality: handoff-guard-report.json
