name: playbook-refine
description: Finds the lessons that your coding agents keep learning, and proposes each as a one-line playbook change.
branding:
  icon: book-open
  color: purple

inputs:
  command:
    description: auto (chosen by the event), retro, review, audit, check, reflect, guide or report. audit fails the step if it finds a stale reference.
    default: auto
  token:
    description: Needs write access to contents, issues and pull requests. audit and check do not use it.
    default: ${{ github.token }}
  config:
    description: The settings file. By default .github/playbook-refine.yml, if there is one.
  learn-from:
    description: "Any of logs, commits, reviews and ci, with commas between. ci needs actions: read. By default as in the settings, else logs and commits."
  delivery:
    description: pr or issue. By default as in the settings, else pr.
  dry-run:
    description: Show the plan and write nothing.
    default: "false"
  fail-on-violations:
    description: "For check: true fails the step if there is a violation."
    default: "false"
  openai-api-key:
    description: Optional. With it, a chat model reads the logs and words the rules.
  openai-base-url:
    description: An OpenAI-compatible server. It turns the chat model on, with or without a key.
  model:
    description: The chat model. By default as in the settings, else gpt-6-luna; with copilot, Copilot's own choice.
  copilot:
    description: "true makes GitHub Copilot CLI the chat model, with no secret. It is billed. Install the CLI in an earlier step, and give the job copilot-requests: write."
    default: "false"
  model-command:
    description: A program as the chat model. It gets the prompt on standard input and prints the answer. No shell is used.
  role:
    description: "For reflect and guide: the role."
  outcome:
    description: "For reflect: success, partial or blocked."
  worked:
    description: "For reflect: what worked."
  improve:
    description: "For reflect: what to do better."
  lesson:
    description: "For reflect: what was learned."
  feedback:
    description: "For reflect: a validator's feedback, as a JSON file or as JSON."
  passed:
    description: "For reflect: true if the stage passed."
  feature:
    description: "For reflect and guide: the feature."
  stage:
    description: "For reflect and guide: the stage."
  iteration:
    description: "For reflect: the iteration."
  db:
    description: "For reflect: also write the feedback to this forged.db. Needs Node 22.13 or later."
  fail-on-blocking:
    description: "For reflect: true fails the step on blocking feedback. By default as in the settings."
  task:
    description: "For reflect: a task's record, as a JSON file or as JSON. For guide: the task, in words."
  validator:
    description: "For guide: who will review the work."

outputs:
  patterns:
    description: How many patterns were found.
    value: ${{ steps.run.outputs.patterns }}
  proposed:
    description: How many amendments this run proposed.
    value: ${{ steps.run.outputs.proposed }}
  approved:
    description: How many amendments this run recorded as approved.
    value: ${{ steps.run.outputs.approved }}
  rejected:
    description: How many amendments this run recorded as rejected.
    value: ${{ steps.run.outputs.rejected }}
  pending:
    description: How many amendments await review.
    value: ${{ steps.run.outputs.pending }}
  findings:
    description: How many stale references an audit, a retro or a report found.
    value: ${{ steps.run.outputs.findings }}
  violations:
    description: How many violations a check found.
    value: ${{ steps.run.outputs.violations }}
  result-file:
    description: The path of the command's result, as JSON.
    value: ${{ steps.run.outputs.result-file }}
  report-file:
    description: The path of the HTML report, after a retro or a report.
    value: ${{ steps.run.outputs.report-file }}
  guidance:
    description: "From reflect: the retry guidance. From guide: Markdown for a prompt, or nothing."
    value: ${{ steps.run.outputs.guidance }}
  short-guidance:
    description: "From reflect: the guidance in short, for the next prompt."
    value: ${{ steps.run.outputs.short-guidance }}
  return-to:
    description: "From reflect: the stage to go back to."
    value: ${{ steps.run.outputs.return-to }}
  escalate:
    description: "From reflect: true at the third iteration with the same stage and root cause."
    value: ${{ steps.run.outputs.escalate }}
  alerts:
    description: "From reflect: how many alerts there are."
    value: ${{ steps.run.outputs.alerts }}
  settings:
    description: "From guide and a reflection on a task: suggested settings, as JSON."
    value: ${{ steps.run.outputs.settings }}

runs:
  using: composite
  steps:
    - id: run
      shell: bash
      run: |
        if ! command -v node > /dev/null; then
          echo "::error::playbook-refine needs Node.js 20 or later, and there is none on PATH. Add actions/setup-node before this step."
          exit 1
        fi
        node "$GITHUB_ACTION_PATH/dist/action.js"
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_LEARN_FROM: ${{ inputs.learn-from }}
        INPUT_DELIVERY: ${{ inputs.delivery }}
        INPUT_DRY_RUN: ${{ inputs.dry-run }}
        INPUT_FAIL_ON_VIOLATIONS: ${{ inputs.fail-on-violations }}
        INPUT_OPENAI_API_KEY: ${{ inputs.openai-api-key }}
        INPUT_OPENAI_BASE_URL: ${{ inputs.openai-base-url }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_COPILOT: ${{ inputs.copilot }}
        INPUT_WORKFLOW_TOKEN: ${{ github.token }}
        INPUT_MODEL_COMMAND: ${{ inputs.model-command }}
        INPUT_ROLE: ${{ inputs.role }}
        INPUT_OUTCOME: ${{ inputs.outcome }}
        INPUT_WORKED: ${{ inputs.worked }}
        INPUT_IMPROVE: ${{ inputs.improve }}
        INPUT_LESSON: ${{ inputs.lesson }}
        INPUT_FEEDBACK: ${{ inputs.feedback }}
        INPUT_PASSED: ${{ inputs.passed }}
        INPUT_FEATURE: ${{ inputs.feature }}
        INPUT_STAGE: ${{ inputs.stage }}
        INPUT_ITERATION: ${{ inputs.iteration }}
        INPUT_DB: ${{ inputs.db }}
        INPUT_FAIL_ON_BLOCKING: ${{ inputs.fail-on-blocking }}
        INPUT_TASK: ${{ inputs.task }}
        INPUT_VALIDATOR: ${{ inputs.validator }}
