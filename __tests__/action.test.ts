import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { load } from 'js-yaml'
import { checkOut, checkOutMerge, runAction } from './support/action.js'
import { Folder } from './support/folder.js'
import { GitServer, TOKEN } from './support/github.js'
import { needing, ROOT } from './support/programs.js'
import { OUTPUT, paddle, paddleFiles, python, shell, TABLE } from './support/tables.js'

const CHECK = { tasks: 'check' }
const bad = (name) => python(name, { timeout: '2m' })

describe('the action', () => {
  test('declares no default but the token, and takes every empty input as not given', async () => {
    const { inputs } = load(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'))
    expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual([
      'github-token',
    ])
    const folder = await paddle(python('test_a'))
      .write({ 'cmake-rig.yml': 'dialect: paddle-2022' })
      .generate()
    const { status, outputs } = await runAction(
      folder,
      Object.fromEntries(Object.keys(inputs).map((name) => [name, ''])),
    )
    expect(status).toBe(0)
    expect(outputs).toMatchObject({
      stale: 'false',
      errors: '0',
      'changed-files': '[]',
      cluster: 'local',
    })
  })

  test('finding nothing to check fails only when check was asked for', async () => {
    expect(await runAction(new Folder())).toMatchObject({
      status: 0,
      warnings: [{ title: 'cmake-rig: nothing-to-check' }],
    })
    expect(await runAction(new Folder(), { tasks: 'check, env' })).toMatchObject({
      status: 1,
      outputs: { errors: '1', cluster: 'local' },
    })
  })

  test('annotates the cell, and sums up with the diff and the command', async () => {
    const folder = await new Folder(
      paddleFiles([python('test_a', { timeout: 1 }), python('test_b')], 'code'),
    ).generate()
    folder.commit()
    folder.write(paddleFiles([python('test_a', { timeout: 2 }), bad('test_b')], 'code'))
    const env = { GITHUB_ACTION_REPOSITORY: 'acme/cmake-rig', GITHUB_ACTION_REF: 'v3' }
    const { errors, summary } = await runAction(
      folder,
      { ...CHECK, 'working-directory': 'code', dialect: 'paddle' },
      { env },
    )
    expect(errors).toMatchObject([
      {
        title: 'cmake-rig: bad-cell',
        file: `code/${TABLE}`,
        line: '3',
        col: '10',
        endColumn: '11',
      },
      { title: 'cmake-rig: test-differs', line: '2' },
    ])
    expect(summary).toContain(
      'npx --yes --allow-git=all git+http://127.0.0.1:1/acme/cmake-rig.git#v3 generate --working-directory code --dialect paddle',
    )
    expect(summary).toMatch(/```diff\n[^]*^-.*"1".*\n\+.*"2"/m)
  })

  test('takes the fix command from the workflow when it runs from a local folder', async () => {
    const env = {
      GITHUB_ACTION_REPOSITORY: '',
      CMAKE_RIG_ACTION_REPOSITORY: 'acme/cmake-rig',
      CMAKE_RIG_ACTION_REF: 'abc123',
    }
    expect((await runAction(paddle(python('test_a')), CHECK, { env })).summary).toContain(
      'npx --yes --allow-git=all git+http://127.0.0.1:1/acme/cmake-rig.git#abc123 generate',
    )
  })

  test("stays within GitHub's caps, most important first", async () => {
    const names = Array.from({ length: 9000 }, (_, index) => `test_${index}`)
    const folder = await paddle().generate()
    folder.write(paddleFiles([...names.map((name) => python(name)), bad('test_last')]))
    const { errors, summary, outputs } = await runAction(folder, CHECK)
    expect(errors.map(({ title }) => title)).toEqual([
      'cmake-rig: bad-cell',
      ...Array(8).fill('cmake-rig: test-not-generated'),
      'cmake-rig',
    ])
    expect(errors[9].message).toBe('8992 more errors: see the job summary.')
    expect(outputs.errors).toBe('9001')
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
    expect(summary).toMatch(
      /test_last[^]*more, for which there is no room[^]*```\n\n<\/details>\n\n$/,
    )
  })

  test("never lets the repository's text command the runner or become markup", async () => {
    const text = '##[add-mask]x\r::add-mask::y <img src=x> [a](b) @octocat #1 ``` | \u001b[31m'
    const folder = await new Folder(
      paddleFiles([python('test_a')], '::add-mask::dir\n::add-mask::z'),
    ).generate()
    folder.write({
      ...paddleFiles(
        [python('test_a', { envs: `A=${text.replace('\r', '').replace('\u001b[31m', '')}` })],
        '::add-mask::dir\n::add-mask::z',
      ),
      ...paddleFiles([python('test_b', { os: `"${text}\n` }), python('<b>@x</b>')]),
    })
    const { commands, summary, log } = await runAction(folder, CHECK)
    expect([...new Set(commands.map(({ name }) => name))]).toEqual(['error'])
    expect(log).not.toContain('\u001b')
    const outsideCode = summary
      .replace(/^(`{3,})\w*\n[^]*?\n\1$/gm, '')
      .replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, '')
    expect(outsideCode).not.toMatch(/<img|<b>|\[a\]|@\w| #1/)
    for (const row of summary.match(/^\|.*/gm)) expect(row.split(/(?<!\\)\|/)).toHaveLength(6)
  })

  test('with check and generate, writes the files and still fails', async () => {
    const folder = paddle(python('test_a'))
    expect(await runAction(folder, { tasks: 'generate, check' })).toMatchObject({
      status: 1,
      outputs: { stale: 'true', 'changed-files': `["${OUTPUT}"]` },
    })
    expect(await folder.errors()).toEqual([])
  })

  test("keeps its token and the runner's from the programs that it starts", async () => {
    const folder = new Folder().withProgram('nvidia-smi', 'env > seen')
    await runAction(
      folder,
      { 'github-token': 'hunter2' },
      { env: { ACTIONS_RUNTIME_TOKEN: 'hunter2', MINE: 'kept' } },
    )
    expect(folder.read('seen').match(/hunter2|kept/g)).toEqual(['kept'])
  })

  test('sets the outputs of env when it fails, and exports nothing', async () => {
    const { status, outputs, exported } = await runAction(new Folder(), {
      tasks: 'env',
      'gpu-vendor': 'none',
      'min-gpus': 1,
    })
    expect(status).toBe(1)
    expect(outputs['gpu-count']).toBe('0')
    expect(outputs.cluster).toBe('local')
    expect(exported).toEqual({})
  })

  test('test waits for the others to pass', async () => {
    const { errors, summary } = await runAction(paddle(bad('test_a')), { tasks: 'check, test' })
    expect(errors.map(({ title }) => title)).not.toContain('cmake-rig: bad-build')
    expect(summary).toContain('The tests were not run')
  })

  test('hands PATH on through GITHUB_PATH, and whole only when an edit needs it', async () => {
    const folder = new Folder()
    const prepended = await runAction(folder, {
      tasks: 'env',
      'gpu-vendor': 'none',
      variables: 'PATH^=/b\nPATH^=/a',
    })
    expect(prepended.paths.slice(1)).toEqual(['/b', '/a'])
    expect(prepended.exported.PATH).toBeUndefined()
    const appended = await runAction(folder, {
      tasks: 'env',
      'gpu-vendor': 'none',
      variables: 'PATH+=/z',
    })
    expect(appended.exported.PATH).toMatch(/:\/z$/)
  })

  test("keeps an earlier step's PATH in a job container, and only there writes it out", async () => {
    const folder = new Folder()
    folder.env.PATH = '/venv/bin:/usr/bin:/bin'
    const env = { RUNNER_TEMP: '/__w/_temp', TMPDIR: new Folder().path }
    // The runner puts each line first, so the last mention of a folder counts.
    const laterPath = async (inputs, options) => {
      const { paths } = await runAction(folder, { 'gpu-vendor': 'none', ...inputs }, options)
      return [...new Set(paths.reverse())].join(':').replace(/[^:]*cmake-rig-\w+/, 'RIG')
    }
    expect(await laterPath(CHECK)).toBe('RIG')
    expect(await laterPath(CHECK, { env })).toBe('RIG:/venv/bin:/usr/bin:/bin')
    expect(await laterPath({ tasks: 'env', variables: 'PATH^=/a\nPATH+=/z' }, { env })).toBe(
      '/a:RIG:/venv/bin:/usr/bin:/bin:/z',
    )
  })

  needing('git')("draws on the head's lines, although the checkout is the merge", async () => {
    const rows = ['test_a', 'test_b', 'test_c', 'test_d'].map((name) => python(name))
    const origin = await paddle(...rows).generate()
    origin.commit()
    origin.git('checkout', '--quiet', '-b', 'topic')
    origin.replace(TABLE, rows[3], bad('test_d')).commit()
    origin.git('checkout', '--quiet', 'main')
    origin.write(paddleFiles([bad('test_base'), '# a note', ...rows])).commit()
    const { workspace, event } = checkOutMerge(origin)
    const { errors } = await runAction(workspace, CHECK, { event })
    expect(errors.map(({ file, line }) => [file, line])).toEqual([
      [TABLE, undefined],
      [TABLE, '5'],
    ])
  })
})

describe('git in a workflow', () => {
  const ONLY_NEW = { ...CHECK, 'only-new': true }

  needing('git')(
    "reads another user's checkout, also if -c safe.directory is ignored",
    async () => {
      const folder = paddle(bad('test_a'))
      folder.commit()
      const git = folder.must('sh', ['-c', 'command -v git']).trim()
      folder.withProgram('git', `case "$2" in safe.directory=*) shift 2;; esac; exec ${git} "$@"`)
      Object.assign(folder.env, { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', HOME: new Folder().path })
      expect(folder.run('git', ['status']).status).toBe(128)
      expect(await runAction(folder, ONLY_NEW)).toMatchObject({ status: 0, warnings: [] })
    },
  )

  needing('git').each([[[]], [['--depth=2']]])(
    "fetches origin/main afresh in a clone made with %j, but not on a developer's machine",
    async (flags) => {
      const [origin, workspace] = [paddle(bad('test_a')), new Folder()]
      for (let count = 0; count < 3; count++) origin.commit()
      workspace.git('clone', '--quiet', ...flags, `file://${origin.path}`, '.')
      const history = workspace.git('log', '--format=%H')
      const fixed = (await origin.replace(TABLE, '2m', '120').generate()).commit()
      expect(await workspace.errors('--only-new', '--base', 'origin/main')).toEqual([])
      const { status, summary } = await runAction(workspace, { ...ONLY_NEW, base: 'origin/main' })
      expect(status).toBe(1)
      expect(workspace.git('log', '--format=%H')).toEqual(history)
      expect(summary).toContain('bad-cell')
      expect(workspace.git('cat-file', '-t', fixed)).toBe('commit')

      workspace.git('remote', 'set-url', 'origin', workspace.at('gone'))
      expect(
        (await runAction(workspace, { ...ONLY_NEW, base: 'origin/main' })).errors,
      ).toMatchObject([{ title: 'cmake-rig: bad-base' }])
    },
  )

  needing('git')(
    'fetches the blobs that a partial clone lacks at once, with the token',
    async () => {
      const folders = [...'abcdefgh']
      const origin = new Folder()
      for (const name of folders) origin.write(paddleFiles([shell(`test_${name}`)], name))
      const before = (await origin.generate()).commit()
      origin.replace(`a/${OUTPUT}`, 'A=1', 'A=2').commit()
      origin.git('config', 'uploadpack.allowFilter', 'true')
      const workspace = checkOut(origin, origin.git('rev-parse', 'HEAD'), { only: 'a' })
      const server = await new GitServer(origin).start()
      const { errors } = await runAction(
        server.serve(workspace),
        { ...CHECK, 'github-token': TOKEN },
        { event: { before }, env: { GITHUB_SERVER_URL: server.url } },
      ).finally(() => server.stop())
      expect(errors).toMatchObject([{ title: 'cmake-rig: output-edited' }])
      // For the files that are out of sight, the base commit, its files, and the commits since then.
      expect(server).toMatchObject({ fetches: 4, refused: 0 })
    },
  )
})
