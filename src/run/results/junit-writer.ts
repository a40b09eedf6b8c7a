// Writes the JUnit report of a shard.
import fs from 'node:fs'
import path from 'node:path'
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { shorten } from '../../diagnostics/wording.js'
import { catchSystemError } from '../../system/files.js'
import { PREFIX, RUN_CLASS, shardName, VERDICT_ELEMENTS, type ShardReport } from './junit.js'
import { endOf, type Attempt, type Outcome, type Result } from './results.js'
import { escapeXml, printAttributes } from './xml.js'

/** XML parsers limit the length of an attribute. Ours allows twice as much. */
const LONGEST_VALUE = 32_000
const CASES_PER_WRITE = 500

type Property = readonly [name: string, value: string | number | undefined]

function printProperties(properties: readonly Property[], indent: string): string {
  const lines = properties
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${indent}  <property${printAttributes({ name: PREFIX + name, value: shorten(String(value), LONGEST_VALUE) })}/>\n`,
    )
  return lines.length > 0 ? `${indent}<properties>\n${lines.join('')}${indent}</properties>\n` : ''
}

const printOutput = (text: string): string => `<system-out>${escapeXml(text)}</system-out>`

function printVerdict({ outcome, reason, output }: Result): string[] {
  const element = VERDICT_ELEMENTS[outcome]
  if (!element) return []
  const start = `<${element}${printAttributes({ message: reason })}`
  return [
    outcome === 'skipped' ? `${start}/>` : `${start}>${escapeXml(endOf(output))}</${element}>`,
  ]
}

function printCase(result: Result): string {
  const { name, id, outcome, seconds, output, place, failedAttempts, cause, command, gpusNeeded } =
    result
  // These are Maven's names, which CI services know.
  const element = outcome === 'passed' ? 'flakyFailure' : 'rerunFailure'
  const printAttempt = (each: Attempt): string =>
    `<${element}${printAttributes({ message: each.reason, time: each.seconds.toFixed(3) })}>${printOutput(each.output)}</${element}>`
  const parts = [...printVerdict(result), ...failedAttempts.map(printAttempt), printOutput(output)]
  const attributes = printAttributes({
    name: shorten(name, LONGEST_VALUE),
    classname: id,
    time: Number(seconds.toFixed(3)),
    file: place?.file,
    line: place?.line,
  })
  // A part of a command would do something else.
  const wholeCommand = command && command.length <= LONGEST_VALUE ? command : undefined
  const properties = printProperties(
    [
      ['cause', cause],
      ['command', wholeCommand],
      ['gpus-needed', gpusNeeded],
    ],
    '    ',
  )
  return `  <testcase${attributes}>\n${properties}${parts.map((part) => `    ${part}\n`).join('')}  </testcase>\n`
}

function printRunError(text: string, index: number): string {
  const attributes = printAttributes({
    name: `cmake-rig error ${index + 1}`,
    classname: RUN_CLASS,
    time: 0,
  })
  const message = shorten(text, LONGEST_VALUE)
  return `  <testcase${attributes}>\n    <error${printAttributes({ message })}/>\n  </testcase>\n`
}

function printHead(report: ShardReport): string {
  const { provenance, shard, results, errors } = report
  const count = (outcome: Outcome): number =>
    results.filter((each) => each.outcome === outcome).length
  const totals = printAttributes({
    name: shardName(shard),
    tests: results.length + errors.length,
    failures: count('failed'),
    errors: count('lost') + errors.length,
    skipped: count('skipped'),
    time: results.reduce((sum, each) => sum + each.seconds, 0).toFixed(3),
  })
  const splitParts = report.packedSplit.match(new RegExp(`.{1,${LONGEST_VALUE}}`, 'g')) ?? []
  const properties: Property[] = [
    ['split', report.split],
    ...Object.entries(provenance),
    ['shard', shard.index],
    ['shards', shard.count],
    ['merged', report.isMerged ? 'true' : undefined],
    ['tests', results.length],
    ['gpus', report.gpus],
    ['most-gpus', report.mostGpus],
    ['seconds', report.seconds.toFixed(3)],
    ...errors.map((text): Property => ['error', text]),
    ...report.warnings.map(({ code, message }): Property => ['warning', `${code}: ${message}`]),
    ...splitParts.map((part): Property => ['packed-split', part]),
  ]
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite${totals}>\n${printProperties(properties, '  ')}`
}

/** Returns what went wrong. A file that was cut short is not XML, so it cannot pass for a report. */
export function writeJunit(file: string, report: ShardReport): Diagnostic | undefined {
  const refusal = catchSystemError(() => {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, printHead(report))
    for (let start = 0; start < report.results.length; start += CASES_PER_WRITE) {
      fs.appendFileSync(
        file,
        report.results
          .slice(start, start + CASES_PER_WRITE)
          .map(printCase)
          .join(''),
      )
    }
    fs.appendFileSync(file, `${report.errors.map(printRunError).join('')}</testsuite>\n`)
  })
  return refusal instanceof Failure ? error('write-failed', refusal.about('junit-file')) : undefined
}
