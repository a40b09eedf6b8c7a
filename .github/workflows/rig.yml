name: cmake-rig

# It declares no permissions, so it has what its caller grants.
on:
  workflow_call:
    inputs:
      check-runner:
        type: string
        default: ubuntu-latest
        description: Where the check runs.
      runners:
        type: string
        description: 'JSON: a list of runs-on values, or of objects with runs-on, container and cmake-args.'
      shards:
        type: number
        default: 1
        description: How many jobs share the tests of each runner.
      setup:
        type: string
        description: Shell to run before the environment is resolved.
      build:
        type: string
        description: Shell that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.
      build-dir:
        type: string
        default: build
        description: The folder that is built in and tested.
      min-gpus:
        type: number
        default: 1
        description: Fail a runner that has fewer, so that a broken one cannot pass by testing nothing.
      allow-forks:
        type: boolean
        default: false
        description: Let code from forks reach the runners.
      action-repository:
        type: string
        description: Where cmake-rig is, on a host that does not tell a workflow its own repository.
      action-ref:
        type: string
        description: The commit of cmake-rig to run there.
      working-directory: { type: string, description: The action's input. }
      config-file: { type: string, description: The action's input. }
      exclude: { type: string, description: The action's input. }
      dialect: { type: string, description: The action's input. }
      paths: { type: string, description: The action's input. }
      prune: { type: boolean, description: The action's input. }
      force: { type: boolean, description: The action's input. }
      only-new: { type: boolean, description: The action's input. }
      base: { type: string, description: The action's input. }
      comment: { type: string, description: The action's input. }
      suggest: { type: boolean, description: The action's input. }
      autofix: { type: boolean, description: The action's input. }
      gpu-vendor: { type: string, description: The action's input. }
      gpu-archs: { type: string, description: The action's input. }
      python: { type: string, description: The action's input. }
      library-path: { type: string, description: The action's input. }
      cluster-info: { type: string, description: The action's input. }
      rendezvous: { type: boolean, description: The action's input. }
      options: { type: string, description: The action's input. }
      variables: { type: string, description: The action's input. }
      preserve: { type: string, description: The action's input. }
      ctest-args: { type: string, description: The action's input. }
    secrets:
      token:
        required: false
        description: Used in place of the job's token, for the pull request and to check cmake-rig out.
    outputs:
      stale:
        description: Whether an output did not agree with its source.
        value: ${{ jobs.check.outputs.stale }}
      errors:
        description: How many errors the check found.
        value: ${{ jobs.check.outputs.errors }}
      changed-files:
        description: 'JSON: the files that generate would write.'
        value: ${{ jobs.check.outputs.changed-files }}

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ${{ inputs.check-runner || 'ubuntu-latest' }}
    outputs:
      stale: ${{ steps.check.outputs.stale }}
      errors: ${{ steps.check.outputs.errors }}
      changed-files: ${{ steps.check.outputs.changed-files }}
      jobs: ${{ steps.plan.outputs.jobs || '[]' }}
      id: ${{ steps.plan.outputs.id }}
      has-timings: ${{ steps.hand-over.outcome == 'success' }}
    steps:
      # Empty values would make checkout fetch the caller's repository and run that as the action.
      - name: Find cmake-rig's own commit
        env:
          REPOSITORY: ${{ inputs.action-repository || job.workflow_repository }}
          REF: ${{ inputs.action-ref || job.workflow_sha }}
        run: |
          if [ -z "$REPOSITORY" ] || [ -z "$REF" ]; then
            echo "::error::This host does not tell a workflow where it is from. Give the inputs action-repository and action-ref."
            exit 1
          fi
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - name: Check out cmake-rig
        uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Check
        id: check
        uses: ./.cmake-rig
        with:
          tasks: check
          github-token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          working-directory: ${{ inputs.working-directory }}
          config-file: ${{ inputs.config-file }}
          exclude: ${{ inputs.exclude }}
          dialect: ${{ inputs.dialect }}
          paths: ${{ inputs.paths }}
          prune: ${{ inputs.prune }}
          force: ${{ inputs.force }}
          only-new: ${{ inputs.only-new }}
          base: ${{ inputs.base }}
          comment: ${{ inputs.comment }}
          suggest: ${{ inputs.suggest }}
          autofix: ${{ inputs.autofix }}
      - name: Plan the jobs
        id: plan
        if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
        env:
          RUNNERS: ${{ inputs.runners }}
          SHARDS: ${{ inputs.shards }}
          CALL: ${{ toJSON(inputs) }}
          IS_BARRED: >-
            ${{ !inputs.allow-forks && (
              (github.event.pull_request.number && github.event.pull_request.head.repo.full_name != github.repository) ||
              (github.event.workflow_run.id && github.event.workflow_run.head_repository.full_name != github.repository)
            ) }}
        run: |
          if ! jobs=$(cmake-rig matrix "--runners=$RUNNERS" "--shards=$SHARDS" 2>&1); then
            echo "::error::${jobs%%$'\n'*}"
            exit 1
          fi
          if [ "$IS_BARRED" = true ] && [ "$jobs" != '[]' ]; then
            echo "::notice::The tests are not run, as the code comes from a fork and allow-forks is false."
            jobs='[]'
          fi
          echo "jobs=$jobs" >> "$GITHUB_OUTPUT"
          # Two calls in one workflow must not share artifacts or timings.
          echo "id=cmake-rig-$(printf %s "$CALL" | tr ',' '\n' | sort | cksum | cut -d ' ' -f 1)" >> "$GITHUB_OUTPUT"
      # The cache can change during a run, and shards that split by different timings lose tests.
      # So it is read once, here, and the shards get that copy.
      - name: Restore earlier timings
        id: timings
        if: steps.plan.outputs.jobs != '[]'
        continue-on-error: true
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: ${{ runner.temp }}/cmake-rig-timings
          key: ${{ steps.plan.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ${{ steps.plan.outputs.id }}-
      - name: Hand the timings to the shards
        id: hand-over
        if: steps.timings.outputs.cache-matched-key != ''
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ steps.plan.outputs.id }}-timings
          path: ${{ runner.temp }}/cmake-rig-timings
          if-no-files-found: error
          overwrite: true

  test:
    name: test (${{ matrix.name }})
    needs: check
    if: needs.check.outputs.jobs != '[]'
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.check.outputs.jobs) }}
    runs-on: ${{ matrix.runs-on }}
    container: ${{ matrix.container }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - name: Check out cmake-rig
        uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Get the timings
        if: needs.check.outputs.has-timings == 'true'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ needs.check.outputs.id }}-timings
          path: ${{ runner.temp }}/cmake-rig-timings
      - name: Set up
        if: inputs.setup != ''
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          SETUP: ${{ inputs.setup }}
        run: eval "$SETUP"
      - name: Resolve the environment
        uses: ./.cmake-rig
        with:
          tasks: env
          working-directory: ${{ inputs.working-directory }}
          config-file: ${{ inputs.config-file }}
          min-gpus: ${{ inputs.min-gpus }}
          gpu-vendor: ${{ inputs.gpu-vendor }}
          gpu-archs: ${{ inputs.gpu-archs }}
          python: ${{ inputs.python }}
          library-path: ${{ inputs.library-path }}
          cluster-info: ${{ inputs.cluster-info }}
          rendezvous: ${{ inputs.rendezvous }}
          options: ${{ inputs.options }}
          variables: ${{ inputs.variables }}
          preserve: ${{ inputs.preserve }}
      - name: Build
        working-directory: ${{ inputs.working-directory || '.' }}
        env:
          BUILD: ${{ inputs.build }}
          BUILD_DIR: ${{ inputs.build-dir || 'build' }}
          RUNNER_CMAKE_ARGS: ${{ matrix.cmake-args }}
        run: |
          eval "set -- $RUNNER_CMAKE_ARGS"
          if [ -n "$BUILD" ]; then
            eval "$BUILD"
          else
            cmake -C "$CMAKE_RIG_CACHE" -S . -B "$BUILD_DIR" "$@"
            cmake --build "$BUILD_DIR" --parallel "$(nproc 2> /dev/null || getconf _NPROCESSORS_ONLN)"
          fi
      - name: Test
        id: test
        uses: ./.cmake-rig
        with:
          tasks: test
          working-directory: ${{ inputs.working-directory }}
          config-file: ${{ inputs.config-file }}
          gpu-vendor: ${{ inputs.gpu-vendor }}
          min-gpus: ${{ inputs.min-gpus }}
          preserve: ${{ inputs.preserve }}
          build-dir: ${{ inputs.build-dir }}
          ctest-args: ${{ inputs.ctest-args }}
          shard: ${{ matrix.shard }}/${{ inputs.shards }}
          timings: ${{ needs.check.outputs.has-timings == 'true' && format('{0}/cmake-rig-timings/runner-{1}-*.xml', runner.temp, matrix.runner) || '' }}
          junit-file: ${{ runner.temp }}/runner-${{ matrix.runner }}-shard-${{ matrix.shard }}.xml
      - name: Keep the JUnit report
        if: ${{ !cancelled() && steps.test.outputs.junit-file != '' }}
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ needs.check.outputs.id }}-junit-${{ matrix.runner }}-${{ matrix.shard }}
          path: ${{ steps.test.outputs.junit-file }}
          overwrite: true

  # The one job to require in branch protection, which counts a skipped job as passed.
  result:
    needs: [check, test]
    if: always()
    runs-on: ${{ inputs.check-runner || 'ubuntu-latest' }}
    steps:
      - name: Collect the timings
        id: collect
        if: needs.test.result == 'success'
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ${{ needs.check.outputs.id }}-junit-*
          merge-multiple: true
          path: ${{ runner.temp }}/cmake-rig-timings
      - name: Save them for later runs
        if: steps.collect.outcome == 'success'
        continue-on-error: true
        uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: ${{ runner.temp }}/cmake-rig-timings
          key: ${{ needs.check.outputs.id }}-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Decide
        env:
          CHECK: ${{ needs.check.result }}
          TESTS: ${{ needs.test.result }}
          JOBS: ${{ needs.check.outputs.jobs }}
        run: |
          echo "The check: $CHECK. The tests: $TESTS."
          [ "$CHECK" = success ] || exit 1
          [ "$JOBS" = '[]' ] || [ "$TESTS" = success ]
