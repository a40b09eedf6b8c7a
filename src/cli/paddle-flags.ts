// The flags of Paddle's gen_ut_cmakelists.py, so that its callers keep working.
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { boolean } from '../options/types.js'
import { TABLE_NAME } from '../generate/sources/search.js'

const LONG_NAMES = new Map([
  ['-f', '--files'],
  ['-d', '--dirpaths'],
  ['-i', '--ignore-cmake-dirs'],
  ['-o', '--only-check-changed'],
])

function paddleFlag(word: string): string | undefined {
  const [flag = ''] = word.split('=', 1)
  return LONG_NAMES.get(flag) ?? [...LONG_NAMES.values()].find((name) => name === flag)
}

export function usesPaddleFlags(args: readonly string[]): boolean {
  return args[0]?.startsWith('-') === true && args.some((word) => paddleFlag(word))
}

/** The same request as a command with its arguments. Each of Paddle's flags takes many values. */
export function fromPaddleFlags(args: readonly string[]): string[] | Failure {
  const given = new Map<string, string[]>()
  const others: string[] = []
  let values = others
  for (const word of args) {
    const flag = paddleFlag(word)
    if (flag) {
      given.set(flag, (values = given.get(flag) ?? []))
      if (word.includes('=')) values.push(word.slice(word.indexOf('=') + 1))
    } else (values = word.startsWith('-') ? others : values).push(word)
  }

  const tables = given.get('--files') ?? []
  const stranger = tables.find((file) => path.basename(file) !== TABLE_NAME)
  if (stranger !== undefined) {
    return new Failure(`-f takes files named ${TABLE_NAME}, not ${quoted(stranger)}`)
  }
  // The script goes on into the folders below a table, too.
  const folders = [...tables.map((file) => path.dirname(file)), ...(given.get('--dirpaths') ?? [])]
  if (folders.length === 0) return new Failure('name a table with -f or a folder with -d')
  const check = given.get('--only-check-changed')
  const onlyChecks = check ? boolean.parse(check.join(' ') || 'true') : false
  if (onlyChecks instanceof Failure) return new Failure(`after -o, ${onlyChecks.reason}`)
  return [onlyChecks ? 'check' : 'generate', ...others, '--', ...folders]
}
