#!/usr/bin/env node
// The entry point of the command line.
import { main } from './main.js'
import { handleOutputErrors } from '../system/streams.js'

handleOutputErrors()

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (thrown: unknown) => {
    console.error('cmake-rig has met a bug of its own. Please report it with this text:\n', thrown)
    process.exitCode = 3
  },
)
