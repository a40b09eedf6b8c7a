// Runs tests under NVIDIA's compute-sanitizer, and reads what it has found.
import path from 'node:path'
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { ReportedFailure } from '../../diagnostics/failure.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { Environment } from '../../environment/resolve.js'
import { files, textChunks } from '../../system/files.js'
import { which, type Machine } from '../../system/machine.js'
import { removeFile } from '../../system/scratch.js'
import { titleOf, type ListedTest } from '../suite/listing.js'

const PROGRAM = 'compute-sanitizer'
/** How many times longer a test may take under it. */
export const SLOWDOWN = 10
/** So much of each end of a log is read. The first error and the summary are there. */
const KEPT_CHARACTERS = 20_000

const SUMMARY = /^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm
/** The log of a program that was killed has its errors, but no summary. */
const FINDING = /^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m
/** It has not looked into the program, whatever its summary says. */
const NOT_ATTACHED =
  /^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m

export interface SanitizerLog {
  readonly hasError: boolean
  /** Whether the log gives a verdict: it has an error, or a summary of a program that was watched. */
  readonly isChecked: boolean
  readonly text: string
}

/** One start of a test under the sanitizer. */
export interface Checking {
  readonly command: readonly string[]
  read(): Promise<SanitizerLog>
}

async function endsOf(file: string): Promise<string> {
  let [start, end] = ['', '']
  for await (const chunk of files.isFile(file) ? textChunks(file) : []) {
    const room = KEPT_CHARACTERS - start.length
    start += chunk.slice(0, room)
    end = (end + chunk.slice(room)).slice(-KEPT_CHARACTERS)
  }
  return start + (end.length === KEPT_CHARACTERS ? '\n...\n' : '') + end
}

export function readSanitizerLog(text: string): SanitizerLog {
  const counts = [...text.matchAll(SUMMARY)].map(([, errors, hazards]) => Number(errors ?? hazards))
  const isComplete = counts.length > 0 && !NOT_ATTACHED.test(text)
  const hasError = FINDING.test(text) || (isComplete && counts.some((count) => count > 0))
  return { text, hasError, isChecked: isComplete || hasError }
}

export class Sanitizer {
  private readonly unchecked = new Set<ListedTest>()
  private hasCheckedAny = false
  private count = 0

  private constructor(
    /** What stands before a test's own command. */
    readonly command: readonly string[],
    private readonly scratch: string,
  ) {}

  static find(
    tool: string,
    { toolkits }: Environment,
    machine: Machine,
    scratch: string,
  ): Sanitizer | ReportedFailure {
    const folders = [...toolkits.values()].flatMap(({ root }) =>
      ['bin', PROGRAM].map((name) => path.join(root, name)),
    )
    const inToolkit = {
      ...machine,
      variables: { ...machine.variables, PATH: folders.join(path.delimiter) },
    }
    const program = which(inToolkit, PROGRAM) ?? which(machine, PROGRAM)
    if (program) {
      return new Sanitizer([program, '--tool', tool, '--target-processes', 'all'], scratch)
    }
    const message = `sanitizer is ${tool}, but ${PROGRAM} is neither in the CUDA toolkit nor on PATH.`
    return new ReportedFailure([
      error('not-sanitized', message, {
        hint: 'Install it. With conda, the package is cuda-sanitizer-api.',
      }),
    ])
  }

  wrap(tests: readonly ListedTest[], command: readonly string[]): Checking {
    // Without a log file it prints among the test's output, where the test's patterns would see it.
    const file = path.join(this.scratch, `sanitizer-${++this.count}.log`)
    const flags = ['--log-file', file.replaceAll('%', '%%')]
    const read = async (): Promise<SanitizerLog> => {
      const log = readSanitizerLog(await endsOf(file))
      removeFile(file)
      this.hasCheckedAny ||= log.isChecked
      for (const test of tests) {
        if (log.isChecked) this.unchecked.delete(test)
        else this.unchecked.add(test)
      }
      return log
    }
    return { command: [...this.command, ...flags, ...command], read }
  }

  /** `hasEarlierChecks` is true if the run completes an earlier one that has checked tests. */
  findings(hasEarlierChecks: boolean): Diagnostic[] {
    const names = [...this.unchecked].map(titleOf)
    const named = `${PROGRAM} did not check ${counted(names.length, 'test')}: ${listed(names, 100)}. The verdict of each is that of a plain run.`
    const hint = 'It checks only programs that call CUDA, on a GPU that it supports.'
    return [
      ...(names.length > 0 ? [warning('not-sanitized', named, { hint })] : []),
      ...(this.hasCheckedAny || hasEarlierChecks
        ? []
        : [error('not-sanitized', `${PROGRAM} has checked no test.`, { hint })]),
    ]
  }
}
