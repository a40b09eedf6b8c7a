// What happens when our own output cannot be written.

/**
 * A reader such as `head` may go away before all is printed, and that is no error. After any other
 * fault, such as a full disk, the command goes on and writes its files. It then exits with 1 at least.
 */
export function handleOutputErrors(): void {
  let hasFailed = false
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'EPIPE' || hasFailed) return
      hasFailed = true
      process.stderr.write(`error: cmake-rig cannot write its output: ${message}. [write-failed]\n`)
    })
  }
  process.on('exit', (status) => {
    if (hasFailed && status === 0) process.exitCode = 1
  })
}
