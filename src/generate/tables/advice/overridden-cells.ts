// A kept block runs after the test's own block, so a cell that it sets again has no effect.
import { posix } from 'node:path'
import { parseCommands } from '../../../cmake/parser.js'
import { testsChangedBy } from '../../../cmake/test-commands.js'
import { warning, type Diagnostic } from '../../../diagnostics/diagnostic.js'
import { Failure } from '../../../diagnostics/failure.js'
import { quotedOrBlank } from '../../../diagnostics/wording.js'
import { codeOf } from '../../outputs/blocks.js'
import { propertiesSetBy, readDefinition } from '../definition.js'
import type { TablePair } from '../source.js'

const COLUMN_OF = new Map([
  ['TIMEOUT', 'timeout'],
  ['LABELS', 'labels'],
  ['ENVIRONMENT', 'envs'],
  ['RUN_SERIAL', 'run_serial'],
  ['MEASUREMENT', 'gpus'],
])

/** A block under a condition is left alone, since the cell counts in the other builds. */
export function overriddenCells({ source: { table }, output }: TablePair): Diagnostic[] {
  const kept = output.blocks.filter(
    ({ handWritten }) => handWritten?.isKept && handWritten.uses.length > 0,
  )
  return kept.flatMap((block) => {
    const [call, ...others] = parseCommands(codeOf(output, block))
    if (!call || others.length > 0 || call.args.includes('APPEND')) return []
    const overrides = propertiesSetBy(call, new Map())
    if (overrides instanceof Failure) return []
    const where = `line ${output.text.place(block.start).line} of ${posix.basename(table.outputFile)}`
    return testsChangedBy(call).flatMap((name) =>
      table.tests
        .filter((row) => row.name === name)
        .flatMap((row) => {
          const own = readDefinition(table.codec.callsOf(row), table.codec.kind.commands)
          return overrides.flatMap(([property, value]) => {
            const cell = own instanceof Failure ? undefined : own.properties.get(property)
            if (cell === undefined || cell === value) return []
            const message = `${property} of ${name} has no effect, since the kept block on ${where} sets it to ${quotedOrBlank(value)}.`
            return warning('overridden-cell', message, {
              ...table.placeOf(row, COLUMN_OF.get(property) ?? 'properties'),
              test: name,
              hint: 'Remove the value here or there.',
            })
          })
        }),
    )
  })
}
