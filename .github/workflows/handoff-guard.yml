# Written by handoff-guard init (3d10365b8cb0). Once you edit this file, init leaves it alone.
name: handoff-guard

on:
  push:
    branches-ignore:
      - gh-readonly-queue/**
    tags:
      - "**"
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  check:
    if: github.event.deleted != true
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          # Each new commit is checked on its own, so the history is needed.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install handoff-guard
        run: |
          npm ci
      - name: Check each new commit
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
          TIP: ${{ github.event.pull_request.head.sha || github.sha }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          # A new branch or a force push has no earlier commit here to start from.
          if ! git cat-file -e "$BASE^{commit}" 2>/dev/null; then
            BASE="origin/$DEFAULT_BRANCH"
            [ "$GITHUB_REF" != "refs/heads/$DEFAULT_BRANCH" ] || BASE=0000000000000000000000000000000000000000
          fi
          node lint/cli/bin.cjs check --range "$BASE..$TIP" --format github
