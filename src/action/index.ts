import * as core from '@actions/core'
import { main } from './main.js'

main().then(
  (status) => (process.exitCode = status),
  (thrown: unknown) => {
    const trace = thrown instanceof Error ? thrown.stack : undefined
    core.setFailed(
      `cmake-rig has met a bug of its own. Please report it with this text:\n${trace ?? String(thrown)}`,
    )
  },
)
