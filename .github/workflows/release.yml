# Tags the version in package.json, publishes its release, and moves the major tag that users pin.
name: Release

on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  check:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm run bundle:check
      - run: npm test

  # A job of its own, so that no dependency runs beside the write token.
  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # Create the tags and the release.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: node scripts/release.mjs
        env:
          GITHUB_TOKEN: ${{ github.token }}
