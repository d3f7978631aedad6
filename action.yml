name: playbook-refine
description: Finds the lessons that your coding agents keep learning, and proposes each as a one-line playbook change.
branding:
  icon: book-open
  color: purple

inputs:
  command:
    description: auto (chosen by the event), retro or review.
    default: auto
  token:
    description: Needs write access to contents, issues and pull requests.
    default: ${{ github.token }}
  config:
    description: The settings file. By default .github/playbook-refine.yml, if there is one.
  delivery:
    description: pr or issue. By default as in the settings, else pr.
  dry-run:
    description: Show the plan and write nothing.
    default: "false"
  openai-api-key:
    description: Optional. With it, a chat model confirms groups, words rules and judges conflicts.
  openai-base-url:
    description: An OpenAI-compatible server. It turns the chat model on, with or without a key.
  model:
    description: The chat model. By default as in the settings, else gpt-6-luna.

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
  result-file:
    description: The path of the command's result, as JSON.
    value: ${{ steps.run.outputs.result-file }}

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
        INPUT_DELIVERY: ${{ inputs.delivery }}
        INPUT_DRY_RUN: ${{ inputs.dry-run }}
        INPUT_OPENAI_API_KEY: ${{ inputs.openai-api-key }}
        INPUT_OPENAI_BASE_URL: ${{ inputs.openai-base-url }}
        INPUT_MODEL: ${{ inputs.model }}
