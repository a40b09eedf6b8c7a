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
async function drifted() {
  const rows = [
    python('test_a', { timeout: 1 }),
    shell('test_b'),
    shell('test_c'),
    python('test_ok', { timeout: 5 }),
  ]
  const folder = await paddle(...rows, python('test_no_row')).generate()
  folder
    .replace(OUTPUT, '"1"', '"2"')
    .replace(OUTPUT, '21202', '21200')
    .append(OUTPUT, 'message(old)\n')
  folder
    .write({
      ...paddleFiles([...rows, python('test_no_block'), python('test_bad', { os: 'x' })]),
      [`sub/${OUTPUT}`]: '',
    })
    .forget()
    .commit()
  return folder
}

describe('only-new', () => {
  test('makes notices of old findings wherever they move, and repairs none', async () => {
    const folder = await drifted()
    folder.replace(TABLE, '\n', '\n# moved\n').replace(OUTPUT, '\n', '\n\n\n')
    expect(await folder.errors()).toHaveLength(7)
    expect(await folder.findings('notice', '--only-new')).toEqual(await folder.errors())
    expect(await folder.report('generate', '--only-new')).toMatchObject({
      status: 0,
      written: [],
      stale: [],
    })
  })

  test('repairs just what is new', async () => {
    const folder = await drifted()
    const before = folder.read(OUTPUT)
    folder
      .replace(TABLE, ',5,', ',6,')
      .append(TABLE, `${shell('test_new')}\n`)
      .write({ 'test_new.py': '', [`two/${OUTPUT}`]: '' })
    expect(await folder.errors('--only-new')).toEqual([
      'stale-file',
      'test-differs test_ok',
      'test-not-generated test_new',
    ])
    await folder.generate('--only-new')
    expect(folder.read(OUTPUT).startsWith(before.replace('"5"', '"6"'))).toBe(true)
    expect(portsIn(folder)).toEqual({ test_b: 21200, test_c: 21200, test_new: 21202 })
    expect(folder.read(OUTPUT).match(/add_subdirectory.*/g)).toEqual(['add_subdirectory(two)'])
    expect(await folder.errors('--only-new')).toEqual([])
  })

  test('another value, a second copy or a changed dialect is new', async () => {
    const changed = await drifted()
    expect(await changed.replace(OUTPUT, '"2"', '"3"').errors('--only-new')).toEqual([
      'test-differs test_a',
    ])
    const copied = await drifted()
    expect(await copied.append(OUTPUT, 'message(old)\n').errors('--only-new')).toEqual([
      'hand-written',
    ])
    const folder = await paddle(python('test_a'))
      .write({ 'cmake-rig.yml': 'dialect: paddle' })
      .generate()
    folder.commit()
    expect(
      await folder.write({ 'cmake-rig.yml': 'dialect: paddle-2022' }).errors('--only-new'),
    ).toEqual(['test-differs test_a'])
  })

  test('an edit to a hand-written block or to its row, and more disorder, are new', async () => {
    const rows = [...'abcd'].map((name) => python(`test_${name}`, { timeout: 5 }))
    const after = async (change) => {
      const folder = await paddle(...rows).generate()
      folder
        .replace(OUTPUT, 'TIMEOUT', 'COST 3 $&')
        .write(paddleFiles([rows[0], rows[2], rows[1], rows[3]]))
      folder.commit()
      return change(folder).errors('--only-new')
    }
    expect(await after((folder) => folder.replace(TABLE, ',5,', ',6,'))).toEqual([
      'hand-written test_a',
    ])
    expect(await after((folder) => folder.replace(OUTPUT, 'COST 3', 'COST 4'))).toEqual([
      'hand-written test_a',
    ])
    expect(
      await after((folder) => folder.write(paddleFiles([rows[0], rows[3], rows[2], rows[1]]))),
    ).toEqual(['stale-file'])
  })

  test('what is written comes with what it needs, and adds no folder that stays unwritten', async () => {
    const gpu = await plain('name,command,arch', 'a,true,').generate()
    gpu.append(TABLE, 'old,true,cuda\n')
    gpu.commit()
    await gpu.append(TABLE, 'new,true,cuda\n').generate('--only-new')
    expect(gpu.read('testslist.cmake')).toContain('message(WARNING')
    const nested = paddle().write(paddleFiles([python('test_b')], 'sub'))
    nested.commit()
    await nested.write(paddleFiles([python('test_a')])).generate('--only-new')
    expect(nested.read(OUTPUT)).not.toContain('add_subdirectory')
  })

  test('a row added to a table without an output is new', async () => {
    const folder = paddle(python('test_a'))
    folder.commit()
    expect(await folder.errors('--only-new', 'true')).toEqual([])
    expect(
      await folder.write(paddleFiles([python('test_a'), python('test_b')])).errors('--only-new'),
    ).toEqual(['stale-file'])
  })

  test("the command line takes the event's base in a workflow's checkout", async () => {
    const folder = await drifted()
    const before = folder.git('rev-parse', 'HEAD')
    folder
      .replace(TABLE, ',5,', ',6,')
      .write({ event: JSON.stringify({ before }) })
      .commit()
    Object.assign(folder.env, {
      GITHUB_WORKSPACE: folder.path,
      GITHUB_EVENT_PATH: folder.at('event'),
    })
    expect(await folder.errors('--only-new')).toEqual(['test-differs test_ok'])
  })

  test('a base that cannot be read is an error', async () => {
    const folder = await drifted()
    expect(await folder.report('check', '--only-new', '--base', 'no-such-branch')).toMatchObject({
      status: 2,
      errors: [{ code: 'bad-base' }],
    })
    expect((await paddle().report('check', '--only-new')).errors).toMatchObject([
      { code: 'bad-base', message: expect.stringContaining('not a git repository') },
    ])
  })

  test.each(['pull_request', 'merge_group', 'push', 'push of a new branch'])(
    'works at depth 1 on %s',
    async (name) => {
      const origin = await drifted()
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
      expect(status).toBe(1)
      expect(errors).toMatchObject([
        { title: 'cmake-rig: test-differs', message: expect.stringContaining('test_ok') },
      ])
    },
  )
})
