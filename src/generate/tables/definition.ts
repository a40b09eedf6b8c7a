// What a block says about its test, whichever way people have written it: with or without quotes,
// with its properties in any order, in one call or in several.
import { hasEscapedVariable, unquote } from '../../cmake/arguments.js'
import { guarded, type Call } from '../../cmake/call.js'
import { printTokens } from '../../cmake/printer.js'
import { setsTestProperties, testsChangedBy } from '../../cmake/test-commands.js'
import { unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { quoted, quotedOrBlank } from '../../diagnostics/wording.js'

export interface Definition {
  /** The condition of each `if()`, outermost first. */
  readonly guards: readonly string[]
  /** The command that adds the test. */
  readonly command: string
  readonly name: string
  /** The arguments after each of that command's keywords, as written. Those before any are under ''. */
  readonly keywords: ReadonlyMap<string, readonly string[]>
  readonly properties: ReadonlyMap<string, string>
}

/** The calls of a test's block. `properties` starts with the test's name and PROPERTIES. */
export function testBlock(
  guards: readonly string[],
  call: Call,
  properties: readonly string[],
): Call[] {
  const setProperties = { name: 'set_tests_properties', args: properties }
  return guarded(guards, properties.length > 2 ? [call, setProperties] : [call])
}

/** The arguments after a keyword, as one CMake list. */
export function valueAfter({ keywords }: Definition, keyword: string): string {
  return (keywords.get(keyword) ?? []).map(unquote).join(';')
}

export function propertyOf({ properties }: Definition, name: string): string {
  return properties.get(name) ?? ''
}

function readKeywords(
  args: readonly string[],
  known: readonly string[],
): Map<string, string[]> | Failure {
  let values: string[] = []
  const keywords = new Map([['', values]])
  for (const arg of args) {
    const word = unquote(arg)
    if (!known.includes(word)) values.push(arg)
    else if (keywords.has(word)) return new Failure(`it has ${word} twice`)
    else keywords.set(word, (values = []))
  }
  return keywords
}

/** The names and values that one call sets, given those that are set already. */
export function propertiesSetBy(
  call: Call,
  earlier: ReadonlyMap<string, string>,
): [string, string][] | Failure {
  const { name, args } = call
  // The names of the tests count as one word.
  const words = args.map(unquote).toSpliced(1, testsChangedBy(call).length - 1)
  if (name === 'set_tests_properties') {
    const rest = words.slice(2)
    // Without quotes, a list is several arguments, which puts names and values out of step.
    const hasBareList = args.some((arg) => arg.includes(';') && !/^["[]/.test(arg))
    if (rest.length % 2 === 1 || hasBareList) {
      return new Failure('its properties are not pairs of a name and a value')
    }
    const names = rest.filter((_, index) => index % 2 === 0)
    return names.map((property, index) => [property, rest[2 * index + 1] ?? ''])
  }
  const appends = words[2] === 'APPEND'
  const [keyword, property = '', ...values] = words.slice(appends ? 3 : 2)
  if (keyword !== 'PROPERTY') {
    return new Failure(`no column can hold set_property with ${quoted(keyword ?? '')}`)
  }
  return [
    [
      property,
      [...(appends ? [earlier.get(property) ?? ''].filter(Boolean) : []), ...values].join(';'),
    ],
  ]
}

/** CMake has several words for on and for off. */
function regularValue(property: string, value: string): string {
  if (property !== 'RUN_SERIAL') return value
  return value.replace(/^(?:on|true|yes)$/i, '1').replace(/^(?:off|false|no)$/i, '0')
}

function whyNotAboutTest(call: Call, name: string, commands: object): string | undefined {
  if (Object.hasOwn(commands, call.name)) return 'it adds more than one test'
  if (call.name === 'if' || call.name.startsWith('else')) {
    return `a row cannot have ${call.name}() there`
  }
  if (!setsTestProperties(call)) return `a row cannot have ${call.name}()`
  return testsChangedBy(call).join(' ') === name
    ? undefined
    : 'it sets the properties of another test'
}

/** `commands` are those that add a test, each with its keywords. */
export function readDefinition(
  calls: readonly Call[],
  commands: Readonly<Record<string, readonly string[]>>,
): Definition | Failure {
  const depth = calls.findIndex(({ name }) => name !== 'if')
  const [call, ...rest] = calls.slice(depth, calls.length - depth)
  const known = call && Object.hasOwn(commands, call.name) ? commands[call.name] : undefined
  if (!call || !known) {
    return new Failure(`no row writes ${calls[depth]?.name ?? 'if'}() in this way`)
  }
  if (calls.some(({ args }) => args.some(hasEscapedVariable))) {
    return new Failure('a cell cannot have ${ as plain text')
  }

  const keywords = readKeywords(call.args, known)
  if (keywords instanceof Failure) return keywords
  const name = unquote((keywords.get('NAME') ?? keywords.get(''))?.shift() ?? '')
  const properties = new Map<string, string>()
  for (const other of [
    ...rest,
    ...calls.slice(calls.length - depth).filter((each) => each.name !== 'endif'),
  ]) {
    const reason =
      other.name === 'endif'
        ? 'not all of it is under the same conditions'
        : whyNotAboutTest(other, name, commands)
    const pairs = reason === undefined ? propertiesSetBy(other, properties) : new Failure(reason)
    if (pairs instanceof Failure) return pairs
    for (const [property, value] of pairs) properties.set(property, regularValue(property, value))
  }
  const guards = calls.slice(0, depth).map(({ args }) => printTokens(args))
  return { guards, command: call.name, name, keywords, properties }
}

function partsOf(block: Definition): Map<string, string> {
  const keywords = [...block.keywords].filter(
    ([keyword, args]) => args.length > 0 || !['', 'NAME'].includes(keyword),
  )
  return new Map([
    ['the command', block.command],
    ['the conditions', block.guards.join('; ')],
    ...keywords.map(([keyword, args]) => {
      // In a command, quotes decide how many words there are.
      const value = keyword === 'COMMAND' ? args.join(' ') : valueAfter(block, keyword)
      return [keyword ? `the argument ${keyword}` : 'the words after the name', value] as const
    }),
    ...[...block.properties].map(([name, value]) => [`the property ${name}`, value] as const),
  ])
}

/** The first part of `block` that is not the same in `printed`, which is the block of the nearest row. */
export function firstMismatch(block: Definition, printed: Definition): Failure | undefined {
  const [found, nearest] = [partsOf(block), partsOf(printed)]
  const part = unique([...found.keys(), ...nearest.keys()]).find(
    (each) => found.get(each) !== nearest.get(each),
  )
  if (part === undefined) return undefined
  const [value, other] = [found.get(part), nearest.get(part)]
  if (other === undefined) {
    return new Failure(
      value === '' && part.includes('property') ? `${part} is empty` : `no column holds ${part}`,
    )
  }
  if (value === undefined) return new Failure(`it lacks ${part}, which its row would write`)
  return new Failure(
    `${part} is ${quotedOrBlank(value)}, where its row would write ${quotedOrBlank(other)}`,
  )
}
