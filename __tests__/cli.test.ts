import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { patchLines } from '../src/report/patch.js'
import { breakUpCommands } from '../src/report/workflow-commands.js'
import { obeyed } from './support/action.js'
import { Folder } from './support/folder.js'
import { CLI, needing, runs } from './support/programs.js'
import { OUTPUT, paddle, paddleFiles, python, TABLE } from './support/tables.js'

describe('the command line', () => {
  test('shows the row with its cell underlined, the hint, the diff and the remedy', async () => {
    const folder = await paddle(python('test_a'), python('test_b', { run_serial: 0 })).generate()
    folder.replace(TABLE, 'test_a,,', 'test_a,,gpuu').replace(TABLE, ',0,', ',1,')
    const { status, stdout } = await folder.rig('check', '.')
    expect(status).toBe(1)
    expect(stdout).toMatch(
      /^testslist.csv:2:9: error: arch: .* \[bad-cell\]\n {4}2 \| test_a,,gpuu,,DIST,,,,A=1,\n {6}\| {9}\^{4}\n {6}= Did you mean "gpu"\?\n/,
    )
    expect(stdout).toMatch(
      /^-.*RUN_SERIAL 0.*\n\+.*RUN_SERIAL 1[^]*2 errors\.\n.*then run: cmake-rig generate \.\n$/m,
    )
  })

  test.each([
    [['chek'], /Did you mean "check"/],
    [['check', '--dialekt', 'paddle'], /Did you mean "--dialect"/],
    [['check', '--shard', '1/2'], /not a flag of check/],
    [['check', '--base'], /needs a value/],
    [['check', '--base', '--prune'], /needs a value/],
    [['check', '--prune=perhaps'], /not a boolean/],
    [['check', 'typo'], /no file or folder "typo"/],
    [['check', '/'], /outside the root/],
    [['check', '--config-file', 'none.yml'], /no file "none.yml"/],
    [['test', '-R', 'cpu'], /--ctest-args '-R name'/],
    [['env', '--variables', 'A=top', 'secret'], /a word without a flag/],
    [['env', 'ctest'], /Put -- before/],
    [['-f', 'tests.csv'], /named testslist.csv/],
    [['-d', '.', '-o', 'maybe'], /not a boolean/],
    [['matrix', '--runners', '[gpu'], /runners, line 1.*not valid YAML or JSON/],
    [['matrix', '--runners', '[{"runs_on": "a"}]'], /Did you mean "runs-on"/],
    [['matrix', '--runners', '["a", "b"]', '--shards', '129'], /256 jobs/],
    [['matrix', '--shards', '0'], /--shards: "0"/],
    [[], /Usage/],
  ])('%j is wrong usage', async (args, cause) => {
    const folder = await paddle().generate()
    expect(await folder.rig(...args)).toMatchObject({
      status: 2,
      stdout: args[0] === 'env' ? '(exit 2)\n' : '',
      stderr: expect.stringMatching(cause),
    })
  })

  test('takes a YAML text with a document marker as a value, and not as a flag', async () =>
    expect(await new Folder().rig('matrix', '--runners', '---\n- large\n')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('large'),
    }))

  test('has help for each command', async () =>
    expect((await new Folder().rig('test', '--help')).stdout).toMatch(
      /--shard <index\/count>\n.*Default: 1\/1/,
    ))

  needing('git')(
    'takes folders, tables and outputs from any working directory, and reports from the root',
    async () => {
      const folder = new Folder({
        ...paddleFiles([python('test_a')], 'x/deep'),
        ...paddleFiles([python('test_b')], 'y'),
      })
      folder.commit()
      for (const named of ['.', `deep/${TABLE}`, `deep/${OUTPUT}`, folder.at('x')]) {
        expect((await folder.report('check', '--working-directory', 'x', named)).stale).toEqual([
          `x/deep/${OUTPUT}`,
        ])
      }
      expect((await folder.report('check', '--working-directory', 'x')).stale).toHaveLength(2)
    },
  )

  test("answers Paddle's flags, and fails where its script stayed silent", async () => {
    const folder = new Folder({
      ...paddleFiles([python('test_a')], 'x'),
      ...paddleFiles([python('test_b')], 'x/sub'),
      'empty/file': '',
    })
    const modified = async (...args) => {
      const { status, stdout } = await folder.rig(...args)
      return [status, ...(stdout.match(/(?<=^modified\/new: ).*/gm) ?? []).sort()]
    }
    const outputs = [folder.at('x', OUTPUT), folder.at('x/sub', OUTPUT)]
    expect(await modified('--only-check-changed=1', '-d', 'x')).toEqual([1, ...outputs])
    expect(await modified('-f', `x/${TABLE}`, '-o', 'no', '-i')).toEqual([0, ...outputs])
    expect(await modified('-d', 'x')).toEqual([0])
    expect(await modified('-d', 'x', 'empty')).toEqual([1])
  })

  test('prints no workflow command in a workflow, in any format for people', async () => {
    const folder = await paddle(python('test_a', { conditions: 'X' })).generate()
    folder.write(paddleFiles([python('test_a', { envs: 'A=##[add-mask]x' })]))
    folder.replace(OUTPUT, 'if(X)', '#[[\n::add-mask::y\n]]\n$&').env.GITHUB_ACTIONS = 'true'
    for (const format of ['text', 'json'])
      expect(obeyed((await folder.rig('check', '--format', format)).output)).toEqual([])
    expect((await folder.report('check')).errors[0].message).toContain('A=##[add-mask]x')
  })

  test.each(['::add-mask::x', 'a\r \t::add-mask::x', 'a ###[add-mask]x ##[error]y', ':::::a::'])(
    'breaks up the workflow command in %j',
    (text) => expect(obeyed(breakUpCommands(text))).toEqual([]),
  )

  needing('sh')(
    'writes a long report whole into a slow pipe, and stops quietly at a closed one',
    async () => {
      const folder = paddle(...Array.from({ length: 3000 }, (_, index) => python(`test_${index}`)))
      const piped = (reader) =>
        folder.run('sh', [
          '-c',
          `"${process.execPath}" "${CLI}" check --format patch 2> errors | ${reader}`,
        ]).stdout
      expect(piped('(sleep 0.5; cat)')).toBe(
        (await folder.rig('check', '--format', 'patch')).stdout,
      )
      expect(piped('head -n 1')).toBe('--- /dev/null\n')
      expect(folder.read('errors')).toEqual(expect.not.stringContaining('EPIPE'))
    },
  )
})

describe('patches', () => {
  needing('git')('do under git apply what generate does', async () => {
    const rows = Array.from({ length: 30 }, (_, index) => python(`test_${index}`))
    const folder = await paddle(...rows).generate()
    folder.replace(OUTPUT, /\n/g, '\r\n').replace(OUTPUT, /\r\n$/, '')
    folder.write({
      ...paddleFiles([rows[20], ...rows.slice(1, 19), python('test_new')]),
      ...paddleFiles([rows[0]], 'a "b" é'),
    })
    const copy = new Folder({
      patch: (await folder.rig('check', '--prune', '--format', 'patch')).stdout,
      [OUTPUT]: folder.read(OUTPUT),
    })
    copy.git('apply', 'patch')
    await folder.generate('--prune')
    for (const file of [OUTPUT, `a "b" é/${OUTPUT}`])
      expect(copy.read(file)).toBe(folder.read(file))
  })

  needing('git')('turn any text into any other', () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom('a\n', '\n', 'b\r\n', 'c'),
        fc.nat(30).map((line) => `${line}\n`),
      ),
      minLength: 1,
      maxLength: 60,
      size: 'max',
    })
    const edited = fc
      .tuple(text, text, text, text, text)
      .map(([a, b, c, d, e]) => [a + b + c + d, b + e + d + a])
    const changes = fc
      .sample(edited, runs(300))
      .map(([before, after], index) => ({ path: `file ${index}`, before, after }))
      .filter(({ before, after }) => before !== after)
    const folder = new Folder({
      ...Object.fromEntries(changes.map(({ path, before }) => [path, before])),
      patch: [...patchLines(changes)].join(''),
    })
    folder.git('apply', '--whitespace=nowarn', 'patch')
    expect(changes.map(({ path }) => folder.read(path))).toEqual(changes.map(({ after }) => after))
  })

  needing('git')('show a stretch with too many changes as replaced whole, and still apply', () => {
    const lines = (word) => Array.from({ length: 3000 }, (_, n) => `${word} ${n}\nsame\n`).join('')
    const edges = ['', 'edge\n', 'edge\n'.repeat(9), 'no line end']
    const changes = edges.flatMap((edge, index) => [
      { path: `same ${index}`, before: edge + lines('a') + edge, after: edge + lines('b') + edge },
      { path: `grown ${index}`, before: edge, after: edge + lines('b') + 'end' },
      { path: `shrunk ${index}`, before: lines('a') + edge, after: edge },
    ])
    const patch = [...patchLines(changes)].join('')
    const folder = new Folder({
      ...Object.fromEntries(changes.map(({ path, before }) => [path, before])),
      patch,
    })
    folder.git('apply', 'patch')
    expect(changes.map(({ path }) => folder.read(path))).toEqual(changes.map(({ after }) => after))
    expect(patch).toContain('@@ -1,6002 +1,6002 @@\n-edge\n-a 0\n')
  })
})
