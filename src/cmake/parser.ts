// Reads CMake text into commands.
import { ParseError } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import type { Call } from './call.js'
import { nextToken, restOfLine, tokenEnd } from './lexer.js'

/** A call in a text. Its name is in lower case. */
export interface Command extends Call {
  start: number
  end: number
}

const COMMAND_OPENING = /([A-Za-z_]\w*)[ \t]*\(/y
const OPENERS = new Set(['if', 'foreach', 'while', 'function', 'macro', 'block'])

/** `room` is how many arguments it may have. */
export function readCommand(
  text: string,
  start: number,
  room: number = LIMITS.blockArguments,
): Command {
  COMMAND_OPENING.lastIndex = start
  const name = COMMAND_OPENING.exec(text)?.[1]?.toLowerCase()
  if (!name) throw new ParseError('a command such as name(...) is expected here', start)
  const args: string[] = []
  for (let end = COMMAND_OPENING.lastIndex, depth = 1; ;) {
    const at = nextToken(text, end)
    if (at >= text.length) throw new ParseError(`${name}( is never closed`, start)
    end = tokenEnd(text, at)
    const token = text.slice(at, end)
    if (token === '(' && ++depth > LIMITS.cmakeNesting) throw tooDeep(at)
    if (token === ')' && --depth === 0) return { name, args, start, end }
    if (args.length >= room) throw tooLong(start)
    // CMake reads CRLF as LF, inside strings too.
    args.push(token.includes('\r') ? token.replaceAll('\r\n', '\n') : token)
  }
}

function tooDeep(offset: number): ParseError {
  return new ParseError(`nesting is limited to ${LIMITS.cmakeNesting} levels`, offset)
}

function tooLong(offset: number): ParseError {
  return new ParseError(`a block is limited to ${LIMITS.blockArguments} arguments`, offset)
}

/** One top-level command, or a whole `if()` to `endif()` and the like. */
export function readStatement(text: string, start: number): Command[] {
  const commands: Command[] = []
  const open: Command[] = []
  for (let at = start, room: number = LIMITS.blockArguments; ;) {
    const command = readCommand(text, at, room)
    room -= command.args.length + 1
    if (room < 0) throw tooLong(start)
    const { name } = command
    commands.push(command)
    if (OPENERS.has(name)) {
      if (open.push(command) > LIMITS.cmakeNesting) throw tooDeep(at)
    } else if (name.startsWith('end') && OPENERS.has(name.slice(3))) {
      if (open.pop()?.name !== name.slice(3)) throw unopened(command, name.slice(3))
    } else if ((name === 'else' || name === 'elseif') && open.at(-1)?.name !== 'if') {
      throw unopened(command, 'if')
    }
    const innermost = open.at(-1)
    if (!innermost) return commands
    at = nextToken(text, restOfLine(text, command.end))
    if (at >= text.length) {
      const message = `${innermost.name}() has no end${innermost.name}()`
      throw new ParseError(message, innermost.start)
    }
  }
}

function unopened({ name, start }: Command, opener: string): ParseError {
  return new ParseError(`${name}() has no ${opener}() to belong to`, start)
}

/** Every command of a text. Only one statement is in memory at a time. */
export function* parseCommands(text: string): Generator<Command> {
  for (let at = nextToken(text, 0); at < text.length;) {
    const commands = readStatement(text, at)
    yield* commands
    at = nextToken(text, restOfLine(text, commands.at(-1)?.end ?? at))
  }
}
