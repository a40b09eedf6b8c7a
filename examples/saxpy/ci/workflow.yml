# To use it, copy this file to .github/workflows/.
name: GPU tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  rig:
    uses: OWNER/cmake-rig/.github/workflows/rig.yml@v3
    with:
      setup: source ci/toolchain.sh
      timeout-minutes: 30
      paths-ignore: |
        **.md
        docs/**
      artifacts: |
        build/Testing/cmake-rig
        benchmark.txt
      runners: |
        - name: hopper
          runs-on: [self-hosted, h100]
          build-on: [self-hosted, cpu]
          gpu-archs: 90
          gpus-per-test: 1
          shards: 2
          after-tests: |
            if [ "$CMAKE_RIG_SHARD" = 1 ] && [ "$CMAKE_RIG_TESTS" = passed ]; then
              ci/benchmark.sh | tee benchmark.txt
            fi

        # Without runs-on, it only compiles.
        - name: ampere
          build-on: [self-hosted, cpu]
          gpu-archs: 80
