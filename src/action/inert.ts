/**
 * Runs `print` while GitHub's runner is told to ignore workflow commands. No prefix is safe instead:
 * the runner obeys `##[...]` anywhere in a line.
 */
export async function withCommandsOff<T>(print: () => T | Promise<T>): Promise<T> {
  const token = crypto.randomUUID()
  process.stdout.write(`::stop-commands::${token}\n`)
  try {
    return await print()
  } finally {
    process.stdout.write(`\n::${token}::\n`)
  }
}
