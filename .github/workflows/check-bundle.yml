# Users run the committed dist/, so it must be what the source builds.
name: Check bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check-bundle:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci
      - run: npm run bundle:check
      - run: npm run example
