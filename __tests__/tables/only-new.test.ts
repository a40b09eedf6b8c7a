import { describe, expect } from '@jest/globals'
import { checkOut, checkOutMerge, runAction } from '../support/action.js'
import { needing } from '../support/programs.js'
import {
  OUTPUT,
  paddle,
  paddleFiles,
  plain,
  portsIn,
  python,
  shell,
  TABLE,
} from '../support/tables.js'

const test = needing('git')

/** One of each kind of drift, committed. */
function drifted() {
  const rows = [
    python('test_a', { timeout: 1 }),
    shell('test_b'),
    shell('test_c'),
    python('test_ok', { timeout: 5 }),
  ]
  const folder = paddle(...rows, python('test_no_row')).generate()
  folder
    .replace(OUTPUT, '"1"', '"2"')
    .replace(OUTPUT, '21202', '21200')
    .append(OUTPUT, 'message(old)\n')
  folder
    .write({
      ...paddleFiles([...rows, python('test_no_block'), python('test_bad', { os: 'x' })]),
      [`sub/${OUTPUT}`]: '',
    })
    .commit()
  return folder
}

describe('only-new', () => {
  test('makes notices of old findings wherever they move, and repairs none', () => {
    const folder = drifted().replace(TABLE, '\n', '\n# moved\n').replace(OUTPUT, '\n', '\n\n\n')
    expect(folder.errors()).toHaveLength(7)
    expect(folder.findings('notice', '--only-new')).toEqual(folder.errors())
    expect(folder.report('generate', '--only-new')).toMatchObject({
      status: 0,
      written: [],
      stale: [],
    })
  })

  test('repairs just what is new', () => {
    const folder = drifted()
    const before = folder.read(OUTPUT)
    folder
      .replace(TABLE, ',5,', ',6,')
      .append(TABLE, `${shell('test_new')}\n`)
      .write({ 'test_new.py': '', [`two/${OUTPUT}`]: '' })
    expect(folder.errors('--only-new')).toEqual([
      'stale-file',
      'test-differs test_ok',
      'test-not-generated test_new',
    ])
    folder.generate('--only-new')
    expect(folder.read(OUTPUT).startsWith(before.replace('"5"', '"6"'))).toBe(true)
    expect(portsIn(folder)).toEqual({ test_b: 21200, test_c: 21200, test_new: 21202 })
    expect(folder.read(OUTPUT).match(/add_subdirectory.*/g)).toEqual(['add_subdirectory(two)'])
    expect(folder.errors('--only-new')).toEqual([])
  })

  test('another value, a second copy or a changed dialect is new', () => {
    expect(drifted().replace(OUTPUT, '"2"', '"3"').errors('--only-new')).toEqual([
      'test-differs test_a',
    ])
    expect(drifted().append(OUTPUT, 'message(old)\n').errors('--only-new')).toEqual([
      'hand-written',
    ])
    const folder = paddle(python('test_a')).write({ 'cmake-rig.yml': 'dialect: paddle' }).generate()
    folder.commit()
    expect(folder.write({ 'cmake-rig.yml': 'dialect: paddle-2022' }).errors('--only-new')).toEqual([
      'test-differs test_a',
    ])
  })

  test('an edit to a hand-written block or to its row, and more disorder, are new', () => {
    const rows = [...'abcd'].map((name) => python(`test_${name}`, { timeout: 5 }))
    const after = (change) => {
      const folder = paddle(...rows)
        .generate()
        .replace(OUTPUT, 'TIMEOUT', 'COST 3 $&')
        .write(paddleFiles([rows[0], rows[2], rows[1], rows[3]]))
      folder.commit()
      return change(folder).errors('--only-new')
    }
    expect(after((folder) => folder.replace(TABLE, ',5,', ',6,'))).toEqual(['hand-written test_a'])
    expect(after((folder) => folder.replace(OUTPUT, 'COST 3', 'COST 4'))).toEqual([
      'hand-written test_a',
    ])
    expect(
      after((folder) => folder.write(paddleFiles([rows[0], rows[3], rows[2], rows[1]]))),
    ).toEqual(['stale-file'])
  })

  test('what is written comes with what it needs, and adds no folder that stays unwritten', () => {
    const gpu = plain('name,command,gpus', 'a,true,').generate().append(TABLE, 'old,true,1\n')
    gpu.commit()
    expect(
      gpu.append(TABLE, 'new,true,1\n').generate('--only-new').read('testslist.cmake'),
    ).toContain('set(CMAKE_RIG_GPU_LAUNCHER')
    const nested = paddle().write(paddleFiles([python('test_b')], 'sub'))
    nested.commit()
    expect(
      nested
        .write(paddleFiles([python('test_a')]))
        .generate('--only-new')
        .read(OUTPUT),
    ).not.toContain('add_subdirectory')
  })

  test('a row added to a table without an output is new', () => {
    const folder = paddle(python('test_a'))
    folder.commit()
    expect(folder.errors('--only-new', 'true')).toEqual([])
    expect(
      folder.write(paddleFiles([python('test_a'), python('test_b')])).errors('--only-new'),
    ).toEqual(['stale-file'])
  })

  test("the command line takes the event's base in a workflow's checkout", () => {
    const folder = drifted()
    const before = folder.git('rev-parse', 'HEAD')
    folder
      .replace(TABLE, ',5,', ',6,')
      .write({ event: JSON.stringify({ before }) })
      .commit()
    Object.assign(folder.env, {
      GITHUB_WORKSPACE: folder.path,
      GITHUB_EVENT_PATH: folder.at('event'),
    })
    expect(folder.errors('--only-new')).toEqual(['test-differs test_ok'])
  })

  test('a base that cannot be read is an error', () => {
    expect(drifted().report('check', '--only-new', '--base', 'no-such-branch')).toMatchObject({
      status: 2,
      errors: [{ code: 'bad-base' }],
    })
    expect(paddle().report('check', '--only-new').errors).toMatchObject([
      { code: 'bad-base', message: expect.stringContaining('not a git repository') },
    ])
  })

  test.each(['pull_request', 'merge_group', 'push', 'push of a new branch'])(
    'works at depth 1 on %s',
    async (name) => {
      const origin = drifted()
      const base = origin.git('rev-parse', 'HEAD')
      origin.git('checkout', '--quiet', '-b', 'topic')
      origin.replace(TABLE, ',5,', ',6,').commit()
      const head = origin.commit()
      const events = {
        merge_group: { merge_group: { base_sha: base } },
        push: { before: base },
        'push of a new branch': { before: '0'.repeat(40), repository: { default_branch: 'main' } },
      }
      const { workspace, event } =
        name === 'pull_request'
          ? checkOutMerge(origin)
          : { workspace: checkOut(origin, head), event: events[name] }
      const { status, errors } = await runAction(
        workspace,
        { tasks: 'check', 'only-new': true },
        { event },
      )
      expect([status, errors]).toMatchObject([
        1,
        [{ title: 'cmake-rig: test-differs', message: expect.stringContaining('test_ok') }],
      ])
    },
  )
})
