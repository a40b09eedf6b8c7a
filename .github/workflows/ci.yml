name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      # Debian 12 with micromamba, which is what .ci/run installs its programs with.
      image: mambaorg/micromamba:debian12 # zizmor: ignore[unpinned-images] Only tests run in it, with a read-only token.
      # The workflow tests make a network namespace, so that they reach nothing but loopback.
      options: --user root --privileged
    steps:
      - run: apt-get update && apt-get install --yes git ca-certificates
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 20
      - run: .ci/run

  examples:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Check the examples and export the environment
        uses: ./
        with:
          paths: examples
          variables: |
            EXAMPLE_LIST=second
            EXAMPLE_LIST^=first
      - name: Later steps have the list, with the platform's delimiter, and the command
        run: |
          if [ "$RUNNER_OS" = Windows ]; then delimiter=';'; else delimiter=':'; fi
          [ "$EXAMPLE_LIST" = "first${delimiter}second" ]
          cmake-rig generate --fail-on-write examples
      - name: Build
        run: |
          cmake -C "$CMAKE_RIG_CACHE" -S examples/saxpy -B build
          cmake --build build --config Release
      - name: Test
        uses: ./
        with:
          tasks: test
          ctest-args: -C Release

  workflow:
    uses: ./.github/workflows/rig.yml
    with:
      working-directory: examples/saxpy
      paths: .
      runners: '["ubuntu-latest"]'
      shards: 2
      min-gpus: 0
