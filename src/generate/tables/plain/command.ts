// The command of a plain row. Its items are the arguments of `add_test`, as CMake code.
import {
  checkValue,
  isVariable,
  quote,
  quoteIfNeeded,
  splitItems,
  unquote,
} from '../../../cmake/arguments.js'
import { Failure, parseAll } from '../../../diagnostics/failure.js'
import { quoted } from '../../../diagnostics/wording.js'
import { shellQuote, shellWords, splitWords } from '../../../options/shell-words.js'
import { oneLine, type CellType } from '../cell-types.js'

export const ADD_TEST_KEYWORDS = [
  'NAME',
  'COMMAND',
  'CONFIGURATIONS',
  'WORKING_DIRECTORY',
  'COMMAND_EXPAND_LISTS',
]

/** A variable that is a path, and so is no list. */
const PATH_VARIABLE = /\$\{\w+\}(?=\/)|\$\{\w+_(?:DIR|DIRECTORY|EXECUTABLE|COMMAND|SUFFIX)\}/g

/** An argument that is always exactly one word. */
export function oneArgument(word: string): string {
  // add_test takes its keywords for its own even in quotes, but not from a generator expression.
  if (ADD_TEST_KEYWORDS.includes(word)) return `"$<1:${word}>"`
  return word.includes('$') ? quote(word) : quoteIfNeeded(word)
}

/** The inverse of `oneArgument`. */
export function wordOf(argument: string): string {
  const word = unquote(argument)
  const keyword = /^\$<1:(\w+)>$/.exec(word)?.[1] ?? ''
  return ADD_TEST_KEYWORDS.includes(keyword) ? keyword : word
}

/** An argument as people write it, spelled as a row would write it. A bare list is several. */
export function regularArguments(argument: string): string[] {
  if (isVariable(argument)) return [argument]
  if (/^"|^\[=*\[/.test(argument)) return [oneArgument(wordOf(argument))]
  // A variable inside a bare word splits that word if it is a list, which no cell can say.
  if (argument.replace(PATH_VARIABLE, '').includes('${')) return [argument]
  return splitItems(wordOf(argument)).filter(Boolean).map(oneArgument)
}

function parseCommand(text: string): readonly string[] | Failure {
  const line = oneLine.parse(text)
  const words = line instanceof Failure ? line : splitWords(line)
  if (words instanceof Failure) return words
  const texts = words.map((word) => word.text)
  const [program = ''] = texts
  if (program === '') return new Failure('its first word is empty')
  if (/^\w+=/.test(program)) return new Failure(`${quoted(program)} belongs in the envs column`)
  const checked = parseAll(texts, checkValue)
  if (checked instanceof Failure) return checked
  return words.map((word) =>
    !word.isQuoted && isVariable(word.text) ? word.text : oneArgument(word.text),
  )
}

/** In quotes only where the cell needs them. */
function spellArgument(argument: string): string {
  if (isVariable(argument)) return argument
  const word = wordOf(argument)
  const alone = shellWords.parse(word)
  const needsNoQuotes = !isVariable(word) && !(alone instanceof Failure) && alone[0] === word
  return needsNoQuotes ? word : shellQuote(word)
}

export const commandType: CellType = {
  ...shellWords,
  isList: false,
  parse: parseCommand,
  format: (args) => args.map(spellArgument).join(' '),
}
