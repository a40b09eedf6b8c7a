// Reads the arguments of a command.
import { parseArgs } from 'node:util'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { closest, quoted } from '../diagnostics/wording.js'
import { readOptions, type Options, type Values } from '../options/model.js'
import { boolean } from '../options/types.js'
import { COMMANDS, FLAGS, type CommandName } from './commands.js'

export type Flags = Values<typeof FLAGS>

export interface ParsedArguments {
  flags: Flags
  /** For `env`: the command after `--`. */
  command: string[]
  problems: Diagnostic[]
}

const CTEST_HINT = "CTest's own flags go into one value, as in --ctest-args '-R name'."

function unknownFlag(typed: string, name: string, command: CommandName): Diagnostic {
  const guess = closest(name, Object.keys(COMMANDS[command].options))
  const fault = new Failure(`it is not a flag of ${command}`, guess && `--${guess}`)
  const forCTest = command === 'test' && !guess ? ` ${CTEST_HINT}` : ''
  return error('bad-usage', fault.about(typed), {
    hint: `See cmake-rig ${command} --help.${forCTest}`,
  })
}

/** A switch takes no value, but people who know the inputs write `--prune true`. */
function withValuesJoined(args: readonly string[], known: Map<string, Options[string]>): string[] {
  const words: string[] = []
  for (const word of args) {
    const isSwitch = known.get(/^--(.+)/.exec(words.at(-1) ?? '')?.[1] ?? '')?.type === boolean
    if (isSwitch && /^(?:true|false)$/.test(word) && !words.includes('--')) {
      words.push(`${words.pop() ?? ''}=${word}`)
    } else words.push(word)
  }
  return words
}

export function parseArguments(command: CommandName, args: readonly string[]): ParsedArguments {
  const { operands } = COMMANDS[command]
  const known = new Map(Object.entries<Options[string]>(COMMANDS[command].options))
  const options = Object.fromEntries(
    [...known].map(([name, { type }]) => [
      name,
      { type: type === boolean ? 'boolean' : 'string' } as const,
    ]),
  )
  const { tokens } = parseArgs({
    args: withValuesJoined(args, known),
    options,
    strict: false,
    tokens: true,
  })

  const texts = new Map<string, string>()
  const invoked: string[] = []
  const problems: Diagnostic[] = []
  const give = (name: string, text: string): void => {
    const earlier = known.get(name)?.type.isList ? texts.get(name) : undefined
    texts.set(name, earlier === undefined ? text : `${earlier}\n${text}`)
  }
  let isPastDashes = false
  // What follows an unknown flag may be its value, so later mistakes are not reported.
  let judged: number | undefined
  for (const token of tokens) {
    if (token.kind === 'option-terminator') isPastDashes = true
    else if (token.kind === 'option') {
      const type = known.get(token.name)?.type
      // Only ctest's own flags make sense as a value that starts with two dashes.
      const isFlag =
        !token.inlineValue && token.name !== 'ctest-args' && /^--(?!-)/.test(token.value ?? '')
      const text = isFlag ? undefined : (token.value ?? (type === boolean ? 'true' : undefined))
      if (!type) {
        problems.push(unknownFlag(token.rawName, token.name, command))
        judged ??= problems.length
      } else if (text === undefined) {
        problems.push(error('bad-usage', `${token.rawName} needs a value.`))
      } else give(token.name, text)
    } else if (operands === '[PATH...]') give(known.has('paths') ? 'paths' : 'reports', token.value)
    else if (operands && isPastDashes) invoked.push(token.value)
    else {
      const hint = operands
        ? 'Put -- before a command to run.'
        : command === 'test'
          ? `Name the build with --build-dir. ${CTEST_HINT}`
          : undefined
      // After --variables, a stray word may be the rest of a secret.
      const word = texts.has('variables') ? 'a word without a flag' : quoted(token.value)
      problems.push(error('bad-usage', `${command} does not take ${word}.`, { hint }))
    }
  }

  const read = readOptions(
    FLAGS,
    (name) => texts.get(name),
    (name) => `--${name}`,
  )
  if (read.values.format === 'patch' && !known.has('paths')) {
    problems.push(error('bad-usage', `--format: ${command} changes no file, so it has no patch.`))
  }
  return {
    flags: read.values,
    command: invoked,
    problems: [...problems, ...read.problems].slice(0, judged),
  }
}
