import { Writable } from 'node:stream'

let isBusy = false

/**
 * Calls a front end's `main` as if it were a program of its own, and returns what it printed.
 * The working directory, the variables and the two output streams are put back afterwards.
 */
export async function callInProcess(main, { cwd, env }) {
  if (isBusy) throw new Error('Another call is still running. Is an await missing?')
  const printed = { stdout: '', stderr: '', output: '' }
  const recorder = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk
        printed.output += chunk
        done()
      },
    })
  const replacements = { env: { ...env }, stdout: recorder('stdout'), stderr: recorder('stderr') }
  const originals = Object.getOwnPropertyDescriptors(process)
  const originalCwd = process.cwd()

  process.chdir(cwd)
  for (const [name, value] of Object.entries(replacements))
    Object.defineProperty(process, name, { value, configurable: true })
  isBusy = true
  try {
    const status = await main()
    return { status, ...printed }
  } finally {
    isBusy = false
    for (const name of Object.keys(replacements))
      Object.defineProperty(process, name, originals[name])
    process.chdir(originalCwd)
  }
}
