#!/usr/bin/env node
import { main } from './main.js'

// A reader such as `head` may go away before the whole report is printed. That is not an error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (failure: NodeJS.ErrnoException) => {
    if (failure.code !== 'EPIPE') throw failure
  })
}

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (thrown: unknown) => {
    console.error('cmake-rig has met a bug of its own. Please report it with this text:\n', thrown)
    process.exitCode = 3
  },
)
