import { shellWords } from '../../src/options/shell-words.js'

/** Runs the command at the end of check's report until check passes, and returns the commands. */
export async function followAdvice(folder, ...args) {
  const followed = []
  for (let round = 0; round < 3; round++) {
    const { status, output } = await folder.rig('check', ...args)
    if (status === 0) return followed
    const line = /run: (.*)\n$/.exec(output)?.[1]
    if (!line) throw new Error(`The report has no advice:\n${output}`)
    for (const command of line.split(' && ')) {
      followed.push(command)
      const result = await folder.rig(...shellWords.parse(command).slice(1))
      if (result.status !== 0) throw new Error(`${output}\n${command} failed:\n${result.output}`)
    }
  }
  throw new Error(`Check still fails after ${followed.join(', ')}`)
}
