# The steps are the scripts in .ci/, which .ci/run runs in a row on one machine.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 6 * * 1" # vulnerabilities are published whether or not the code changes

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  module:
    strategy:
      fail-fast: false
      matrix:
        module: [catalog, mcpserver, mockpay, smoke, viewbundle]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - &checkout
        uses: actions/checkout@v7
        with:
          persist-credentials: false
      - &oldest-go
        uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          cache-dependency-path: "*/go.sum"
      - uses: ./.github/actions/tools
      - run: .ci/with-postgres .ci/module ${{ matrix.module }}

  view:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - *checkout
      - uses: ./.github/actions/tools
      - run: .ci/typescript

  scripts:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - *checkout
      - uses: ./.github/actions/tools
      - run: .ci/lint-scripts

  # Every test, with Firefox and the runner's own Chromium and PostgreSQL, on the Go that releases use.
  browser-and-postgres:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - *checkout
      - &newest-go
        uses: actions/setup-go@v7
        with:
          go-version: stable
          cache-dependency-path: "*/go.sum"
      # Ubuntu has no package of firefox-esr.
      - uses: browser-actions/setup-firefox@v1
        with:
          firefox-version: latest-esr
      - uses: ./.github/actions/tools
      - run: npm --prefix viewbundle ci --ignore-scripts # for axe-core
      # Ubuntu otherwise denies Chromium the namespaces that its sandbox needs.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/with-postgres go test -count=1 work

  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - *checkout
      - *newest-go
      - run: go test -count=1 ./smoke ./mcpserver/...
        env:
          CI: "false" # so that the tests that need PostgreSQL skip

  judges:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - *checkout
      - *oldest-go
      - uses: ./.github/actions/tools
      - run: .ci/judge

  govulncheck:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - *checkout
      - *newest-go
      - run: go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./catalog/... ./mcpserver/... ./mockpay/... ./viewbundle/...
