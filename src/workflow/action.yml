name: cmake-rig workflow step
description: One step of cmake-rig's reusable workflow. It is not meant for other workflows.
inputs:
  step: { description: 'check, plan, start, env, pack, test or result' }
  call: { description: "The workflow's inputs, as JSON" }
  job: { description: "The job's matrix entry, as JSON" }
  needs: { description: 'The earlier jobs, as JSON' }
  has-artifacts: { description: Whether the host can store artifacts }
  github-token: { description: For the check }
runs:
  using: node24
  main: ../action/index.js
