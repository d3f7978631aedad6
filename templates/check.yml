name: Playbook check

on: pull_request

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read # Check out the pull request.
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          fetch-depth: 2 # The merge commit, and the base whose checks apply.
          persist-credentials: false
      - uses: org/playbook-refine@v1 # zizmor: ignore[unpinned-uses]
        with:
          command: check
          fail-on-violations: false
