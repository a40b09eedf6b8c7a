// Takes a block apart into its statements, each with the conditions that it stands under.
import { commentsIn, nextToken, restOfLine } from '../../cmake/lexer.js'
import { readCommand, readStatement, type Command } from '../../cmake/parser.js'
import { printTokens } from '../../cmake/printer.js'
import { commentsInCode, type Block, type Blocks } from '../outputs/blocks.js'

export interface Statement {
  readonly block: Block
  /** The outermost first. */
  readonly guards: readonly string[]
  /** One command, or a whole loop or function. */
  readonly commands: readonly Command[]
  /** The comments above it and beside it, within the block. */
  readonly comments: string[]
}

function negated(condition: string): string {
  return /^\w+$/.test(condition) ? `NOT ${condition}` : `NOT (${condition})`
}

/** Whether they are the conditions of an `if()` and its `else()`. */
export function areOpposite(one: string, other: string): boolean {
  return one === negated(other) || other === negated(one)
}

export function statementsOf({ text: { text } }: Blocks, block: Block): Statement[] {
  const statements: Statement[] = []
  /** For each open `if()`: the conditions of the branches so far. That of `else()` is undefined. */
  const open: (string | undefined)[][] = []
  const guardsOf = (branches: readonly (string | undefined)[]): string[] =>
    branches.flatMap((condition, index) => {
      if (condition === undefined) return []
      return index === branches.length - 1 ? condition : negated(condition)
    })
  let comments: string[] = []
  let end = block.start
  for (let at = block.start; at < block.end; at = nextToken(text, end)) {
    comments.push(...commentsIn(text.slice(end, at)))
    const head = readCommand(text, at)
    const isBranch = ['if', 'elseif', 'else', 'endif'].includes(head.name)
    const commands = isBranch ? [head] : readStatement(text, at)
    const codeEnd = commands.at(-1)?.end ?? at
    end = Math.min(restOfLine(text, codeEnd), block.end)
    comments.push(
      ...(isBranch ? commentsInCode(text.slice(at, codeEnd)) : []),
      ...commentsIn(text.slice(codeEnd, end)),
    )
    if (!isBranch) {
      statements.push({ block, guards: open.flatMap(guardsOf), commands, comments })
      comments = []
    } else if (head.name === 'if') open.push([printTokens(head.args)])
    else if (head.name === 'endif') open.pop()
    else open.at(-1)?.push(head.name === 'else' ? undefined : printTokens(head.args))
  }
  statements.at(-1)?.comments.push(...comments)
  return statements
}
