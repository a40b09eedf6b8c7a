// Checks the condition of an `if()`, so that a typo cannot switch a test off.
import { catchSyntaxError, Failure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'
import { checkValue } from './arguments.js'
import { tokenize } from './lexer.js'
import { printTokens } from './printer.js'

const UNARY =
  /^(?:COMMAND|POLICY|TARGET|TEST|DEFINED|EXISTS|IS_(?:DIRECTORY|SYMLINK|ABSOLUTE|READABLE|WRITABLE|EXECUTABLE))$/
const BINARY =
  /^(?:(?:STR|VERSION_)?(?:EQUAL|(?:LESS|GREATER)(?:_EQUAL)?)|MATCHES|IN_LIST|IS_NEWER_THAN|PATH_EQUAL)$/
const FOREIGN_WORDS = new Map([
  ['&&', 'AND'],
  ['||', 'OR'],
  ['!', 'NOT'],
  ['and', 'AND'],
  ['or', 'OR'],
  ['not', 'NOT'],
])
/** In `A&&B`, `!A` or `A==1` CMake sees one variable that is not set, so the test is just off. */
const FOREIGN_OPERATOR = /^(?!")(?:!|.*(?:&&|\|\||[=!<>]=))/
/** The same goes for `A=1`, `A>1`, `A|B` and `A,B`, unless they are values in a comparison. */
const NO_VARIABLE = /^(?!["[]).*[=<>|&,]/

/** One letter a token, so that the grammar of `if()` can be checked by rewriting. */
function symbolOf(token: string): string {
  if (token === '(' || token === ')') return token
  if (token === 'NOT') return 'n'
  if (token === 'AND' || token === 'OR') return 'j'
  if (UNARY.test(token)) return 'u'
  return BINARY.test(token) ? 'b' : 'x'
}

function isWellFormed(tokens: readonly string[]): boolean {
  const expression = /^(?:n?(?:ux|x(?:bx)*)j)*n?(?:ux|x(?:bx)*)$/
  // An unquoted `${VAR}` can expand to any words, so only its parentheses can be judged.
  const isOpen = tokens.some((token) => !token.startsWith('"') && token.includes('${'))
  const outer: string[] = []
  let symbols = ''
  for (const symbol of tokens.map(symbolOf)) {
    if (symbol === '(') {
      if (outer.push(symbols) >= LIMITS.cmakeNesting) return false
      symbols = ''
    } else if (symbol === ')') {
      const before = outer.pop()
      if (before === undefined || !(isOpen || expression.test(symbols))) return false
      symbols = `${before}x`
    } else symbols += symbol
  }
  return outer.length === 0 && (isOpen || expression.test(symbols))
}

function inCMakeWords(tokens: readonly string[]): string[] {
  return tokens.flatMap(
    (token) => FOREIGN_WORDS.get(token) ?? (/^!\w+$/.test(token) ? ['NOT', token.slice(1)] : token),
  )
}

function isSound(tokens: readonly string[]): boolean {
  const isCompared = (index: number): boolean =>
    [tokens[index - 1], tokens[index + 1]].some(
      (token = '') => BINARY.test(token) || UNARY.test(token),
    )
  const isOperator = (token: string, index: number): boolean =>
    (tokens[index - 1] !== 'MATCHES' && FOREIGN_OPERATOR.test(token)) ||
    (!isCompared(index) && NO_VARIABLE.test(token))
  return isWellFormed(tokens) && !tokens.some(isOperator)
}

/** The argument of an `if()`, with its spacing made regular. */
export function parseCondition(text: string): string | Failure {
  const refuse = (cause: string, suggestion?: string): Failure =>
    new Failure(`${quoted(text)} is not a CMake condition: ${cause}`, suggestion)
  // With the closing parenthesis, a comment at the end has a token to stand before.
  const lexed = catchSyntaxError(() => tokenize(`${text}\n)`))
  if (lexed instanceof Failure) return refuse(lexed.reason)
  if (lexed.some(({ gap }) => gap.includes('#'))) return refuse('# starts a comment')
  const tokens = lexed.slice(0, -1).map((token) => token.text)
  const value = checkValue(text)
  if (value instanceof Failure) return value
  if (/\\[^\W_tnr]/.test(text.replaceAll('\\\\', ''))) return refuse('write a backslash as \\\\')
  if (isSound(tokens)) return printTokens(tokens)
  const translated = inCMakeWords(tokens)
  return refuse(
    'join its parts with AND, OR and NOT, compare with EQUAL or STREQUAL, and close each parenthesis',
    isSound(translated) ? printTokens(translated) : undefined,
  )
}
