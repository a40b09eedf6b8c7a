// Replaces old paths in a text file. A new path is quoted as the language of the file needs it.
import { quoteLiteral, unquote } from '../../cmake/arguments.js'
import { tokenize } from '../../cmake/lexer.js'
import { catchSyntaxError, Failure } from '../../diagnostics/failure.js'
import { asBytes } from './edit-text.js'
import { longestFirst, type Moves } from './moves.js'

// A path starts after a separator, or after a flag such as -I. It does not start in "$HOME"/old.
const PATH_START = String.raw`(?<=^|[ \t\r\n"'\`=:;,([<>|]|(?:^|[ \t\n"'=;,])-[A-Za-z]|:-|file://)(?<!(?:\$\w+|[})])")`
const PATH_END = String.raw`(?=$|[/ \t\r\n"'\`:;,)\]}<>|&\\])`

const SHELL_SCRIPT = /^#!.*\b(?:ba|da|k|z)?sh\b/
/** A comment, a here-document, a string in single or double quotes, or an escaped character. */
const SHELL_PART =
  /((?<=^|\s)#.*|<<-?\s*["']?(\w+)["']?[^]*?^\s*\2$)|('[^']*')|("(?:\\[^]|[^"\\])*")|(?:\\[^]|[^'"#<\\])+|[^]/gm

type Spelling = (path: string) => string
type TextRewriter = (text: string) => string

const asItIs: Spelling = (path) => path

const withBackslashes =
  (special: RegExp): Spelling =>
  (path) =>
    path.replace(special, '\\$&')

export const escapeForRegExp = withBackslashes(/[\\^$.*+?()[\]{}|]/g)

/** All paths are replaced in one pass, because a new path may contain an old one. */
function replacer(moves: Moves, spell: Spelling): TextRewriter {
  const spelled = new Map(
    [...moves].flatMap(([from, to]) =>
      [from, spell(from)].map((old): [string, string] => [old, from === to ? old : spell(to)]),
    ),
  )
  const olds = longestFirst(spelled).map(escapeForRegExp).join('|')
  const pattern = new RegExp(`(?=${olds})${PATH_START}(?:${olds})${PATH_END}`, 'g')
  return (text) => text.replace(pattern, (old) => spelled.get(old) ?? old)
}

function shellRewrite(moves: Moves, plain: TextRewriter): TextRewriter {
  const bare = replacer(moves, withBackslashes(/[ \t"'`$&|;<>()*?[\]{}#\\]/g))
  const inDouble = replacer(moves, withBackslashes(/["`$\\]/g))
  const inSingle = replacer(moves, (path) => path.replaceAll("'", "'\\''"))
  return (script) =>
    script.replace(SHELL_PART, (part: string, ...groups: unknown[]) => {
      const [literal, , single, double, offset] = groups
      if (literal) return plain(part)
      if (single) return inSingle(part)
      if (double) return inDouble(part)
      // Right after a string, as in "$HOME"/old, a slash goes on with the same path.
      const joined = /["']/.test(script.charAt(Number(offset) - 1)) ? '_' : ''
      return bare(joined + part).slice(joined.length)
    })
}

function cmakeRewrite(moves: Moves, plain: TextRewriter, shell: TextRewriter): TextRewriter {
  const bare = replacer(moves, withBackslashes(/[ \t"$#()\\]/g))
  const inQuotes = replacer(moves, withBackslashes(/["$\\]/g))
  return (code) => {
    const tokens = catchSyntaxError(() => tokenize(code))
    if (tokens instanceof Failure) return plain(code)
    const isShellCommand = (text: string, index: number): boolean =>
      tokens[index - 1]?.text === '"-c"' &&
      /["/](?:ba|da|k|z)?sh"$/.test(tokens[index - 2]?.text ?? '') &&
      quoteLiteral(unquote(text)) === text
    const parts = tokens.map(({ gap, text }, index) => {
      if (isShellCommand(text, index)) return plain(gap) + quoteLiteral(shell(unquote(text)))
      const rewrite = text.startsWith('"') ? inQuotes : /^\[=*\[/.test(text) ? plain : bare
      return plain(gap) + rewrite(text)
    })
    const last = tokens.at(-1)
    const end = last ? last.start + last.text.length : 0
    return parts.join('') + plain(code.slice(end))
  }
}

export function isCmakeFile(name: string): boolean {
  return /\.(?:cmake|ctest)$/.test(name)
}

/** Windows programs also spell their paths with backslashes, which JSON and C then double. */
function withWindowsSpellings(moves: Moves): Moves {
  const spelled = [...moves]
    .filter(([from]) => /^[A-Za-z]:\//.test(from))
    .flatMap(([from, to]) =>
      ['\\', '\\\\'].map((slash): [string, string] => [
        from.replaceAll('/', slash),
        to.replaceAll('/', slash),
      ]),
    )
  return new Map([...moves, ...spelled])
}

/** `unrelatedIn` finds the paths in a data file that must stay, although they start like an old path. */
export function pathRewriter(
  folderMoves: Moves,
  unrelatedIn: (text: string) => string[] = () => [],
): (name: string, text: string) => string {
  const moves = withWindowsSpellings(folderMoves)
  const plain = replacer(moves, asItIs)
  const shell = shellRewrite(moves, plain)
  const cmake = cmakeRewrite(moves, plain, shell)
  const olds = [...moves.keys()]
  return (name, text) => {
    // Most files have no old path. The check stops at the first character that might be escaped.
    if (!olds.some((old) => text.includes(old.replace(/[^\w/.-].*/, '')))) return text
    if (isCmakeFile(name)) return cmake(text)
    if (/\.(?:ba)?sh$/.test(name) || SHELL_SCRIPT.test(text)) return shell(text)
    const staying = unrelatedIn(text).map((each): [string, string] => [each, each])
    return (staying.length > 0 ? replacer(new Map([...staying, ...moves]), asItIs) : plain)(text)
  }
}

/** The other way round, for a test's output and its patterns. Old paths stay as they are. */
export function pathRestorer(moves: Moves): (bytes: Buffer) => Buffer {
  const pairs = [...withWindowsSpellings(moves)].map(
    (pair) => pair.map(asBytes) as [string, string],
  )
  const oldOf = new Map([
    ...pairs.map(([from]): [string, string] => [from, from]),
    ...pairs.map(([from, to]): [string, string] => [to, from]),
  ])
  const paths = new RegExp(
    `(?:${longestFirst(oldOf).map(escapeForRegExp).join('|')})(?![\\w-])`,
    'g',
  )
  return (bytes) =>
    Buffer.from(
      bytes.toString('latin1').replace(paths, (path) => oldOf.get(path) ?? path),
      'latin1',
    )
}
