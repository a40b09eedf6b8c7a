// A result counts only for the commit that was tested.
import { expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import { probe, probes, Suite } from '../support/suites.js'

const test = needing('ctest', 'git')

test('rerun-failed runs every test again after a commit', async () => {
  const suite = new Suite([probes('a'), probe('b', 'exit 1')])
  suite.commit()
  await suite.test()
  expect((await suite.test('--rerun-failed')).ran).toEqual(['b'])
  suite.commit()
  expect((await suite.test('--rerun-failed')).ran.sort()).toEqual(['a', 'b'])
})

test('report refuses a shard that is left from an earlier commit', async () => {
  const suite = new Suite(probes('ab'))
  for (const shard of ['1/2', '2/2']) {
    suite.commit()
    await suite.test('--shard', shard)
  }
  expect((await suite.report('report')).errors).toMatchObject([
    { code: 'tests-lost', message: expect.stringContaining('different commits') },
  ])
})
