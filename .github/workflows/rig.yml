name: cmake-rig

# It declares no permissions, so it has what its caller grants.
# The logic of its steps is in src/workflow/. `npm run derive` writes the generated parts.
on:
  workflow_call:
    inputs:
      # Generated: inputs, from src/workflow/inputs.ts.
      check-runner:
        type: string
        default: ubuntu-latest
        description: Where the check and the result run.
      runners:
        type: string
        default: '[]'
        description: 'YAML or JSON: a list of runs-on values, or of runners with their own settings.'
      shards:
        type: number
        default: 1
        description: How many jobs share the tests of each runner.
      setup:
        type: string
        description: A bash script that runs first. What it exports reaches the later steps.
      build:
        type: string
        description: A bash script that builds. By default, cmake -C "$CMAKE_RIG_CACHE" and cmake --build.
      after-tests:
        type: string
        description: A bash script that runs after the tests of each shard, also if they failed.
      artifacts:
        type: string
        description: Globs of files to keep, also after a failure.
      paths-ignore:
        type: string
        description: Globs of files. A pull request that changes no other file is not built or tested.
      min-gpus:
        type: number
        default: 1
        description: Fail a runner that has fewer GPUs, so that it cannot pass by testing nothing.
      submodules:
        type: string
        default: 'false'
        description: Whether to check out submodules.
      lfs:
        type: boolean
        default: false
        description: Whether to download Git LFS files.
      fetch-depth:
        type: number
        default: 1
        description: How many commits to fetch. 0 fetches all.
      timeout-minutes:
        type: number
        default: 360
        description: The time limit of each build job and each test job, from its checkout on.
      compiler-cache:
        type: boolean
        default: false
        description: Compile with ccache, and keep its cache between runs.
      allow-forks:
        type: boolean
        default: false
        description: Let code from forks reach the runners.
      untested-forks:
        type: string
        default: fail
        description: The result for a fork's pull request that was not tested.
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
      gpu-vendor: { type: string, description: The action's input. }
      gpu-archs: { type: string, description: The action's input. }
      python: { type: string, description: The action's input. }
      library-path: { type: string, description: The action's input. }
      cluster-info: { type: string, description: The action's input. }
      rendezvous: { type: boolean, description: The action's input. }
      options: { type: string, description: The action's input. }
      variables: { type: string, description: The action's input. }
      preserve: { type: string, description: The action's input. }
      build-dir: { type: string, description: The action's input. }
      preset: { type: string, description: The action's input. }
      gpus-per-test: { type: string, description: The action's input. }
      ctest-args: { type: string, description: The action's input. }
      batch: { type: number, default: 1, description: The action's input. }
      retries: { type: number, default: 0, description: The action's input. }
      fail-on-skip: { type: boolean, description: The action's input. }
      sanitizer: { type: string, description: The action's input. }
      comment: { type: string, description: The action's input. }
      suggest: { type: boolean, description: The action's input. }
      autofix: { type: boolean, description: The action's input. }
      # End of the generated part.
    secrets:
      token:
        required: false
        description: Used in place of the job's token, for the pull request and to check cmake-rig out.
      checkout-token:
        required: false
        description: Used to check the project out for building and testing, if it has private submodules.
      setup-secret:
        required: false
        description: The setup script gets it as SETUP_SECRET.
      container-password:
        required: false
        description: The password for each container whose credentials have just a username.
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
    timeout-minutes: 30
    outputs:
      stale: ${{ steps.check.outputs.stale }}
      errors: ${{ steps.check.outputs.errors }}
      changed-files: ${{ steps.check.outputs.changed-files }}
      id: ${{ steps.check.outputs.id }}
      plan: ${{ steps.plan.outputs.plan }}
      build: ${{ steps.plan.outputs.build }}
      test: ${{ steps.plan.outputs.test }}
      build-with-login: ${{ steps.plan.outputs.build-with-login }}
      test-with-login: ${{ steps.plan.outputs.test-with-login }}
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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Check out cmake-rig
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Check
        id: check
        uses: ./.cmake-rig/dist/workflow/step
        env:
          CMAKE_RIG_ACTION_REPOSITORY: ${{ inputs.action-repository || job.workflow_repository }}
          CMAKE_RIG_ACTION_REF: ${{ inputs.action-ref || job.workflow_sha }}
        with:
          workflow-step: check
          call: ${{ toJSON(inputs) }}
          github-token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
      # The cache can change during a run, and shards must split by the same timings.
      # So it is read once, here, and the shards get that copy.
      - name: Restore earlier timings
        if: inputs.runners != '[]'
        continue-on-error: true
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: cmake-rig-timings
          key: ${{ steps.check.outputs.id }}-timings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ${{ steps.check.outputs.id }}-timings-
      - name: Hand the timings to the shards
        id: hand-over
        if: inputs.runners != '[]'
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: ${{ steps.check.outputs.id }}-timings-${{ github.run_attempt }}
          path: cmake-rig-timings
          if-no-files-found: error
          retention-days: 30
      - name: Plan the jobs
        id: plan
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: plan
          call: ${{ toJSON(inputs) }}
          has-artifacts: ${{ steps.hand-over.outcome == 'success' }}
          github-token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.

  build:
    name: build (${{ matrix.name }})
    needs: check
    if: needs.check.outputs.build
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.check.outputs.build || '[]') }}
    runs-on: ${{ matrix.runs-on }}
    container: ${{ matrix.container }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
    continue-on-error: ${{ matrix.optional }}
    timeout-minutes: ${{ matrix.timeout-minutes }}
    steps:
      - name: Note the time
        id: clock
        run: date +now=%s >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          submodules: ${{ matrix.submodules }}
          lfs: ${{ matrix.lfs }}
          fetch-depth: ${{ matrix.fetch-depth }}
          token: ${{ secrets.checkout-token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          persist-credentials: false
      - name: Check out cmake-rig
        if: always() # The last step needs it.
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Start
        id: start
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: start
          call: ${{ toJSON(inputs) }}
          plan: ${{ needs.check.outputs.plan }}
          job: ${{ toJSON(matrix) }}
          started: ${{ steps.clock.outputs.now }}
          results: ${{ join(needs.*.result) }}
      - name: Download
        uses: ./.cmake-rig/dist/workflow/download
      - name: Set up
        uses: ./.cmake-rig/dist/workflow/step
        env:
          SETUP_SECRET: ${{ secrets.setup-secret }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
        with: { workflow-step: setup }
      - name: Resolve the environment
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: env }
      - name: Build
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: build }
      - name: Pack
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: pack }
      - name: Upload
        if: always() && steps.start.outcome == 'success'
        uses: ./.cmake-rig/dist/workflow/upload
        with:
          status: ${{ job.status }}
      - name: Clean up
        if: always()
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: clean-up }

  test:
    name: test (${{ matrix.name }})
    needs: [check, build, build-with-login]
    # One runner's failed build does not keep the others from testing.
    if: ${{ !cancelled() && needs.check.result == 'success' && needs.check.outputs.test }}
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.check.outputs.test || '[]') }}
    runs-on: ${{ matrix.runs-on }}
    container: ${{ matrix.container }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
    continue-on-error: ${{ matrix.optional }}
    timeout-minutes: ${{ matrix.timeout-minutes }}
    steps:
      - name: Note the time
        id: clock
        run: date +now=%s >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          submodules: ${{ matrix.submodules }}
          lfs: ${{ matrix.lfs }}
          fetch-depth: ${{ matrix.fetch-depth }}
          token: ${{ secrets.checkout-token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          persist-credentials: false
      - name: Check out cmake-rig
        if: always() # The last step needs it.
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Start
        id: start
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: start
          call: ${{ toJSON(inputs) }}
          plan: ${{ needs.check.outputs.plan }}
          job: ${{ toJSON(matrix) }}
          started: ${{ steps.clock.outputs.now }}
          results: ${{ join(needs.*.result) }}
      - name: Download
        uses: ./.cmake-rig/dist/workflow/download
      - name: Set up
        uses: ./.cmake-rig/dist/workflow/step
        env:
          SETUP_SECRET: ${{ secrets.setup-secret }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
        with: { workflow-step: setup }
      - name: Resolve the environment
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: env }
      - name: Build
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: build }
      - name: Test
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: test }
      - name: After the tests
        if: ${{ !cancelled() && steps.start.outcome == 'success' }}
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: after-tests }
      - name: Upload
        if: always() && steps.start.outcome == 'success'
        uses: ./.cmake-rig/dist/workflow/upload
        with:
          status: ${{ job.status }}
      - name: Clean up
        if: always()
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: clean-up }

  # The one job to require in branch protection, which counts a skipped job as passed.
  result:
    needs: [check, build, test, build-with-login, test-with-login]
    if: always()
    runs-on: ${{ inputs.check-runner || 'ubuntu-latest' }}
    timeout-minutes: 30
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
      - name: Check out cmake-rig
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Remove the reports of earlier jobs
        run: rm -rf cmake-rig-timings
      - name: Collect the reports
        if: needs.check.outputs.plan && fromJSON(needs.check.outputs.plan).hasArtifacts
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ${{ needs.check.outputs.id }}-junit-*
          merge-multiple: true
          path: cmake-rig-timings
      - name: Decide
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: result
          call: ${{ toJSON(inputs) }}
          plan: ${{ needs.check.outputs.plan }}
          # All of `needs` can be too large for one variable.
          results: >-
            { "check": "${{ needs.check.result }}",
            "build": "${{ needs.build.result }}", "build-with-login": "${{ needs.build-with-login.result }}",
            "test": "${{ needs.test.result }}", "test-with-login": "${{ needs.test-with-login.result }}" }
      - name: Save the timings for later runs
        if: hashFiles('cmake-rig-timings/*.xml') != ''
        continue-on-error: true
        uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: cmake-rig-timings
          key: ${{ needs.check.outputs.id }}-timings-${{ github.run_id }}-${{ github.run_attempt }}

  # GitHub refuses a container whose login is empty, so the jobs that log in are copies of those above.
  # Generated: jobs, from build and test.
  build-with-login:
    name: build (${{ matrix.name }})
    needs: check
    if: needs.check.outputs.build-with-login
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.check.outputs.build-with-login || '[]') }}
    runs-on: ${{ matrix.runs-on }}
    container:
      image: ${{ matrix.container.image }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
      options: ${{ matrix.container.options }}
      credentials:
        username: ${{ matrix.container.credentials.username }}
        password: ${{ secrets.container-password }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
    continue-on-error: ${{ matrix.optional }}
    timeout-minutes: ${{ matrix.timeout-minutes }}
    steps:
      - name: Note the time
        id: clock
        run: date +now=%s >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          submodules: ${{ matrix.submodules }}
          lfs: ${{ matrix.lfs }}
          fetch-depth: ${{ matrix.fetch-depth }}
          token: ${{ secrets.checkout-token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          persist-credentials: false
      - name: Check out cmake-rig
        if: always() # The last step needs it.
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Start
        id: start
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: start
          call: ${{ toJSON(inputs) }}
          plan: ${{ needs.check.outputs.plan }}
          job: ${{ toJSON(matrix) }}
          started: ${{ steps.clock.outputs.now }}
          results: ${{ join(needs.*.result) }}
      - name: Download
        uses: ./.cmake-rig/dist/workflow/download
      - name: Set up
        uses: ./.cmake-rig/dist/workflow/step
        env:
          SETUP_SECRET: ${{ secrets.setup-secret }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
        with: { workflow-step: setup }
      - name: Resolve the environment
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: env }
      - name: Build
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: build }
      - name: Pack
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: pack }
      - name: Upload
        if: always() && steps.start.outcome == 'success'
        uses: ./.cmake-rig/dist/workflow/upload
        with:
          status: ${{ job.status }}
      - name: Clean up
        if: always()
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: clean-up }

  test-with-login:
    name: test (${{ matrix.name }})
    needs: [check, build, build-with-login]
    if: ${{ !cancelled() && needs.check.result == 'success' && needs.check.outputs.test-with-login }}
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.check.outputs.test-with-login || '[]') }}
    runs-on: ${{ matrix.runs-on }}
    container:
      image: ${{ matrix.container.image }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
      options: ${{ matrix.container.options }}
      credentials:
        username: ${{ matrix.container.credentials.username }}
        password: ${{ secrets.container-password }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
    continue-on-error: ${{ matrix.optional }}
    timeout-minutes: ${{ matrix.timeout-minutes }}
    steps:
      - name: Note the time
        id: clock
        run: date +now=%s >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          submodules: ${{ matrix.submodules }}
          lfs: ${{ matrix.lfs }}
          fetch-depth: ${{ matrix.fetch-depth }}
          token: ${{ secrets.checkout-token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          persist-credentials: false
      - name: Check out cmake-rig
        if: always() # The last step needs it.
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.action-repository || job.workflow_repository }}
          ref: ${{ inputs.action-ref || job.workflow_sha }}
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
          path: .cmake-rig
          persist-credentials: false
      - name: Start
        id: start
        uses: ./.cmake-rig/dist/workflow/step
        with:
          workflow-step: start
          call: ${{ toJSON(inputs) }}
          plan: ${{ needs.check.outputs.plan }}
          job: ${{ toJSON(matrix) }}
          started: ${{ steps.clock.outputs.now }}
          results: ${{ join(needs.*.result) }}
      - name: Download
        uses: ./.cmake-rig/dist/workflow/download
      - name: Set up
        uses: ./.cmake-rig/dist/workflow/step
        env:
          SETUP_SECRET: ${{ secrets.setup-secret }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
        with: { workflow-step: setup }
      - name: Resolve the environment
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: env }
      - name: Build
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: build }
      - name: Test
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: test }
      - name: After the tests
        if: ${{ !cancelled() && steps.start.outcome == 'success' }}
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: after-tests }
      - name: Upload
        if: always() && steps.start.outcome == 'success'
        uses: ./.cmake-rig/dist/workflow/upload
        with:
          status: ${{ job.status }}
      - name: Clean up
        if: always()
        uses: ./.cmake-rig/dist/workflow/step
        with: { workflow-step: clean-up }
  # End of the generated part.
