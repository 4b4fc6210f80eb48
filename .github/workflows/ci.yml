name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # The runner comes with Chrome, and Ubuntu's chromium package is only a snap.
      CHROMIUM_BIN: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      # It installs libunicorn2, which the runner lacks.
      - run: .ci/run

  # The only job that contacts espruino.com.
  firmware:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { board: banglejs2, shard: 1/1 }
          - { board: pico, shard: 1/3 }
          - { board: pico, shard: 2/3 }
          - { board: pico, shard: 3/3 }
    env:
      CHROMIUM_BIN: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - if: matrix.board == 'pico'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libunicorn2 socat
      - run: npm ci --no-audit --no-fund
      - run: .ci/firmware ${{ matrix.board }} --shard ${{ matrix.shard }}
