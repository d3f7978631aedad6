# A check fails, `reflect` turns its feedback into guidance, and the retry gets that guidance.
name: Retry with guidance

on: workflow_dispatch

permissions: {}

jobs:
  work:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write # Only for an escalation.
    steps:
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      - id: check
        continue-on-error: true
        run: ./validate feedback.json # Your validator writes its feedback, and fails.
      - id: reflect
        if: steps.check.outcome == 'failure'
        uses: org/playbook-refine@v1 # zizmor: ignore[unpinned-uses]
        with:
          command: reflect
          feedback: feedback.json
          feature: checkout
      - if: steps.check.outcome == 'failure' && steps.reflect.outputs.escalate == 'false'
        env:
          GUIDANCE: ${{ steps.reflect.outputs.short-guidance }} # Through env, never inside the script.
        run: ./retry "$GUIDANCE" # Your agent.
