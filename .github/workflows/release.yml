# Tags the version in package.json, makes its release, moves the major tag that users pin, and publishes the package.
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

  # Runs once the repository's variable PUBLISH_PACKAGE is "true". No dependency is installed here either.
  publish:
    needs: release
    if: vars.PUBLISH_PACKAGE == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    environment: npm
    permissions:
      contents: read
      id-token: write # Sign the provenance, and sign in as the package's trusted publisher.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: node scripts/publish.mjs
        env:
          # Only for the first version: a package must exist before it can name a trusted publisher.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
