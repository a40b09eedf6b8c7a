name: cmake-rig workflow step
description: One step of cmake-rig's reusable workflow. It is not meant for other workflows.
inputs:
  workflow-step: { description: The name of the step. See src/workflow/steps.ts. }
  call: { description: "The workflow's inputs, as JSON" }
  plan: { description: 'What the check job has decided, as JSON' }
  job: { description: "The job's matrix entry, as JSON" }
  started: { description: 'When the job started, in seconds since 1970' }
  results: { description: How the earlier jobs ended }
  status: { description: How this job has gone so far }
  has-artifacts: { description: Whether an artifact could be uploaded }
  github-token: { description: For the pull request and its base }
runs:
  using: node24
  main: ../../action/index.js
