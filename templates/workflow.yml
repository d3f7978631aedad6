name: Playbook retro

on:
  schedule:
    # Twice a week: GitHub evicts a cache after seven idle days. Off the hour, when it drops fewer runs.
    - cron: "23 6 * * 1,4"
  workflow_dispatch:
  issue_comment:
    types: [created]
  pull_request:
    types: [closed]

permissions: {}

jobs:
  retro:
    if: >-
      github.event_name == 'schedule' ||
      github.event_name == 'workflow_dispatch' ||
      (github.event_name == 'issue_comment' && (
        contains(github.event.comment.body, '/propose-amendment') ||
        contains(github.event.comment.body, '/approve-amendment') ||
        contains(github.event.comment.body, '/reject-amendment') ||
        contains(github.event.comment.body, '/modify-amendment') ||
        contains(github.event.comment.body, '/rollback-amendment'))) ||
      (github.event_name == 'pull_request' &&
        startsWith(github.event.pull_request.head.ref, 'playbook-refine/') &&
        github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # On the job, behind the `if`: a group keeps one waiting run, and an unrelated comment must not displace it.
    concurrency:
      group: playbook-refine
      cancel-in-progress: false
    permissions:
      actions: read # Learn from failed runs.
      checks: read # The same, in far fewer requests.
      contents: write # Commit rules and state.
      issues: write # Open proposals and answer commands.
      pull-requests: write # Open, update and merge proposals.
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          ref: ${{ github.event.repository.default_branch }} # Never run a pull request's code with this token.
          fetch-depth: 0 # Older reflections are read from history.
          persist-credentials: false
      # Optional, with the step that saves it: keeps the embedding model and its vectors.
      - id: cache
        uses: actions/cache/restore@v6 # zizmor: ignore[unpinned-uses]
        with:
          path: ~/.cache/playbook-refine
          key: playbook-refine-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: playbook-refine-
      - id: refine
        uses: org/playbook-refine@v1 # zizmor: ignore[unpinned-uses]
        with:
          learn-from: logs, commits, reviews, ci
      # A run that a comment started may read a cache, but not save one.
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        uses: actions/cache/save@v6 # zizmor: ignore[unpinned-uses]
        with:
          path: ~/.cache/playbook-refine
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - if: steps.refine.outputs.report-file
        uses: actions/upload-artifact@v7 # zizmor: ignore[unpinned-uses]
        with:
          name: playbook-report
          path: ${{ steps.refine.outputs.report-file }}
