import { spawnSync } from 'node:child_process'
import {
  action,
  commandLine,
  medians,
  newFolder,
  peakMemory,
  printHeader,
  printRow,
  PYTHON,
} from './measure.js'

export function benchEnvironment(): void {
  printHeader('Environment', [
    'Case',
    'Command line, ms',
    'Action, ms',
    'Peak MiB',
    'Baseline',
    'Its ms',
  ])
  const cwd = newFolder({ 'empty.js': '' })
  const cases = [
    {
      label: 'env',
      flags: {},
      baseline: 'an empty Node script',
      job: { program: process.execPath, args: ['empty.js'], cwd },
    },
  ]
  if (spawnSync(PYTHON, ['-c', 'import torch']).status === 0) {
    const flags = { python: PYTHON, 'library-path': 'torch' }
    cases.push({
      label: "env with torch's libraries",
      flags,
      baseline: '`import torch`',
      job: { program: PYTHON, args: ['-c', 'import torch'], cwd },
    })
  }
  for (const { label, flags, baseline, job } of cases) {
    const own = commandLine(cwd, 'env', flags)
    const [time = NaN, inAction = NaN, theirs = NaN] = medians([
      own,
      action(cwd, 'env', flags),
      job,
    ])
    printRow([label, time, inAction, peakMemory(own), baseline, theirs])
  }
}
