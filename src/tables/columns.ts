// What each column allows.
import { checkListItem, checkValue } from '../cmake/arguments.js'
import { parseCondition } from '../cmake/condition.js'
import { Failure, parseAll } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'
import { memoized } from '../collections/collections.js'
import { shellWords } from '../options/shell-words.js'
import { boolean, choice, integer, list, matching, string, validated } from '../options/types.js'
import type { ValueType } from '../options/types.js'
import { vendorSwitches, type Config } from '../project/config.js'
import type { Cells, Column, TableKind } from './test.js'

export type ColumnTypes = { readonly [C in Column]: ValueType<Cells[C]> }

export const PYTHON_LAUNCHER = 'test_runner.py'

const PADDLE_ARCHS = ['gpu', 'rocm', 'xpu', 'ascend', 'ascend_cl']
const RUN_TYPES = [
  'NIGHTLY',
  'EXCLUSIVE',
  'CINN',
  'DIST',
  'HYBRID',
  'GPUPS',
  'INFER',
  'EXCLUSIVE:NIGHTLY',
  'DIST:NIGHTLY',
]
const SYNONYMS = new Map([
  ['windows', 'win32'],
  ['macos', 'apple'],
  ['darwin', 'apple'],
  ['cuda', 'gpu'],
  ['hip', 'rocm'],
])
const SECONDS = new Map([
  ['s', 1],
  ['m', 60],
  ['min', 60],
  ['h', 3600],
])

/** The words of the arch column, each with the CMake variables that it stands for. */
export function archWords(kind: TableKind, config: Config): Map<string, readonly string[]> {
  const { cuda, rocm } = vendorSwitches(config)
  const builtIn: [string, readonly string[]][] =
    kind === 'paddle'
      ? PADDLE_ARCHS.map((word) => [word, [`WITH_${word.toUpperCase()}`]])
      : Object.entries({ cuda, rocm, gpu: [...cuda, ...rocm] })
  return new Map([...builtIn, ...config.archs])
}

function word(words: readonly string[]): ValueType<string> {
  const type = choice(words)
  return {
    ...type,
    parse(text) {
      const value = type.parse(text)
      const synonym = SYNONYMS.get(text.toLowerCase())
      const isKnown = synonym !== undefined && words.includes(synonym)
      return value instanceof Failure && isKnown ? new Failure(value.reason, synonym) : value
    },
  }
}

function archs(words: Map<string, readonly string[]>): ValueType<readonly string[]> {
  const wordFor = new Map(
    [...words].map(([name, variables]) => [variables.join(), name] as const).reverse(),
  )
  return {
    ...validated(list(word([...words.keys()]), ';'), (chosen) =>
      chosen.flatMap((each) => words.get(each) ?? []),
    ),
    format(variables) {
      const chosen: string[] = []
      for (let start = 0, end = variables.length; start < variables.length; end--) {
        const name = wordFor.get(variables.slice(start, end).join())
        if (name === undefined && end > start + 1) continue
        chosen.push(name ?? `(${variables[start] ?? ''})`)
        start = end
        end = variables.length + 1
      }
      return chosen.join(';')
    },
  }
}

/** Data tools write whole numbers as 120.0. With three zeros, the point may mark thousands. */
function whole<T>(type: ValueType<T>): ValueType<T> {
  return { ...type, parse: (text) => type.parse(text.replace(/^(\d+)[.,]00?$/, '$1')) }
}

const timeout = validated(string, (text) => {
  if (/^0*[1-9]\d{0,8}$/.test(text)) return text
  const [, number, unit = ''] = /^(\d+) ?([a-z]+)$/i.exec(text) ?? []
  const seconds = Number(number) * (SECONDS.get(unit.toLowerCase()) ?? NaN)
  const suggestion = seconds > 0 && seconds < 1e9 ? String(seconds) : undefined
  return new Failure(`${quoted(text)} is not a positive whole number of seconds`, suggestion)
})

const launcher = validated(string, (text) => {
  if (text === PYTHON_LAUNCHER) return ''
  if (text.endsWith('.sh') && !text.includes(';')) return checkListItem(text)
  return new Failure(`${quoted(text)} is neither ${PYTHON_LAUNCHER} nor a script ending in .sh`)
})

const runSerial = validated(string, (text) => {
  const value = boolean.parse(text)
  return value instanceof Failure
    ? new Failure(`${quoted(text)} is not 1 or 0`)
    : boolean.format(value)
})

const oneLine = (text: string): string | Failure =>
  /[\r\n]/.test(text) ? new Failure(`${quoted(text)} has a line break`) : text

const listItem = validated(validated(string, oneLine), checkListItem)

const assignment = validated(listItem, (text) =>
  /^[A-Za-z_]\w*=/.test(text)
    ? text
    : new Failure(
        `${quoted(text)} is not NAME=value, with a name of letters, digits and _`,
        /^[A-Za-z_]\w* +=/.test(text) ? text.replace(/ += */, '=') : undefined,
      ),
)

const conditions = validated(list(validated(string, parseCondition), ';'), (items) =>
  items.length > LIMITS.conditions
    ? new Failure(`a row may have at most ${LIMITS.conditions} conditions`)
    : items,
)

const command = validated(shellWords, (words) => {
  const [program = ''] = words
  if (/^\w+=/.test(program)) return new Failure(`${quoted(program)} belongs in the envs column`)
  const curly = words.find((each) => /^[“‘„]\S*$/.test(each))
  if (curly) return new Failure(`${quoted(curly)} starts with a typographic quote; use ' or "`)
  return program ? parseAll(words, checkValue) : new Failure('its first word is empty')
})

function count(min: number): ValueType<number> {
  return { ...integer({ min, max: 65535 }), format: (value) => (value === 0 ? '' : String(value)) }
}

const NAMES: Record<TableKind, ValueType<string>> = {
  paddle: matching(/^test_\w[\w.+-]*$/, 'test_ followed by letters, digits and _ . + -'),
  plain: matching(
    /^(?!(?:PROPERTIES|DIRECTORY|NAME|COMMAND(?:_EXPAND_LISTS)?|CONFIGURATIONS|WORKING_DIRECTORY)$)[\w.+:/=,@\u00c0-\u1fff\u3040-\ud7ff-]+$/,
    'a name of letters, digits and _ . + - : / = , @ that is no keyword of add_test',
  ),
}

/** Tables repeat their cells, so each distinct text is parsed once. */
function cached<T>(type: ValueType<T>): ValueType<T> {
  return { ...type, parse: memoized((text: string) => type.parse(text)) }
}

export function columnTypes(kind: TableKind, config: Config): ColumnTypes {
  return {
    name: NAMES[kind],
    os: cached(list(word(['linux', 'win32', 'apple']), ';')),
    arch: cached(archs(archWords(kind, config))),
    timeout: cached(whole(timeout)),
    run_type: cached(word([...RUN_TYPES, ...config['run-types']])),
    launcher: cached(launcher),
    num_port: cached(whole(count(1))),
    run_serial: cached(whole(runSerial)),
    envs: cached(list(assignment, ';')),
    conditions: cached(conditions),
    command: { ...command, isList: false },
    labels: cached(list(listItem, ';')),
    gpus: cached(whole(count(0))),
    working_directory: cached(validated(validated(string, oneLine), checkValue)),
  }
}

export function formatCell<C extends Column>(
  types: ColumnTypes,
  cells: Pick<Cells, C>,
  column: C,
): string {
  return types[column].format(cells[column])
}
