// The entry point of the action.
import * as core from '@actions/core'
import { handleOutputErrors } from '../system/streams.js'
import { main } from './main.js'

handleOutputErrors()

// The reusable workflow runs this bundle too, through the manifest in dist/workflow/step.
const step = core.getInput('workflow-step')
const run = step ? import('../workflow/steps.js').then(({ runStep }) => runStep(step)) : main()

run.then(
  (status) => (process.exitCode = status),
  (thrown: unknown) => {
    const trace = thrown instanceof Error ? thrown.stack : undefined
    core.setFailed(
      `cmake-rig has met a bug of its own. Please report it with this text:\n${trace ?? String(thrown)}`,
    )
  },
)
