import fs from 'node:fs'
import path from 'node:path'
import { afterEach, describe, expect } from '@jest/globals'
import { load } from 'js-yaml'
import { checkOut, runAction } from './support/action.js'
import { useFakeClock, withFastClock } from './support/clock.js'
import { Folder } from './support/folder.js'
import { FakeGitHub, GitServer, TOKEN } from './support/github.js'
import { needing, ROOT } from './support/programs.js'
import { OUTPUT, paddle, paddleFiles, python, TABLE } from './support/tables.js'

const test = needing('git')
const ROWS = ['test_a', 'test_b', 'test_c'].map((name) => python(name, { timeout: 1 }))
const CONFIG = 'cmake-rig.yml'
const badCell = (origin) => origin.replace(TABLE, 'test_c,,,1', 'test_c,,,2m')
const stale = (origin) => origin.replace(TABLE, ',1,', ',2,')
const titles = (commands) => commands.map(({ title }) => title.replace('cmake-rig: ', ''))
const servers = []
useFakeClock()
afterEach(() => servers.splice(0).forEach((server) => server.stop()))

/** Where HEAD is, and each way in which the files differ from it. */
const stateOf = (workspace) => [
  workspace.git('rev-parse', 'HEAD'),
  workspace.git('status', '--porcelain', '--ignored'),
]

/** A fork's pull request to a private repository, which has its commits only under refs/pull. */
async function open(change, { before = () => {}, meanwhile = () => {}, branch = 'topic' } = {}) {
  const origin = await paddle(...ROWS).generate()
  await before(origin)
  const parted = origin.commit()
  origin.git('checkout', '--quiet', '--detach')
  await change(origin)
  const head = origin.commit()
  origin.git('update-ref', 'refs/pull/7/head', head)
  const patch = origin.git('diff', parted, head, '--', TABLE).replace(/^[^]*?^@@/m, '@@')
  origin.git('checkout', '--quiet', 'main')
  await meanwhile(origin)
  const base = origin.commit()

  const [github, remote] = [await new FakeGitHub(head).start(), await new GitServer(origin).start()]
  servers.push(github, remote)
  github.files = [{ filename: TABLE, patch }]
  const repo = { full_name: 'someone/other', clone_url: `${remote.url}/someone/other` }
  const event = {
    pull_request: { number: 7, base: { sha: base }, head: { sha: head, ref: branch, repo } },
  }
  const env = {
    GITHUB_EVENT_NAME: 'pull_request_target',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: remote.url,
  }
  const checkOutAt = (commit) => remote.serve(checkOut(origin, commit))
  const workspace = checkOutAt(base)
  const run = async (inputs, folder = workspace) => {
    const state = stateOf(folder)
    const all = { tasks: 'check', 'github-token': TOKEN, ...inputs }
    const result = await withFastClock(github, () => runAction(folder, all, { event, env }))
    expect(stateOf(folder)).toEqual(state)
    expect(result.log + result.summary).not.toContain(TOKEN)
    return result
  }
  return { github, remote, run, event, env, workspace, checkOutAt, parted, head }
}

describe('under pull_request_target', () => {
  const addsRows = (origin) => origin.write(paddleFiles([python('test_base'), ...ROWS])).generate()

  test("the manual's workflow gives a fork its annotation, comment and suggestion", async () => {
    const page = fs.readFileSync(path.join(ROOT, 'docs/pull-requests.md'), 'utf8')
    const { jobs } = load(/^on: pull_request_target\n[^`]*/m.exec(page)[0])
    const { github, remote, run } = await open(badCell, { meanwhile: addsRows })
    expect(await run(jobs.check.steps.at(-1).with)).toMatchObject({
      status: 1,
      errors: [{ title: 'cmake-rig: bad-cell', file: TABLE, line: '4' }],
      warnings: [],
    })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('bad-cell') }])
    expect(github.comments[0].body).not.toContain('test_base')
    expect(github.reviewComments).toMatchObject([
      { path: TABLE, line: 4, body: expect.stringContaining('test_c,,,120,') },
    ])
    expect(remote.refused).toBe(0)
  })

  test('the result is the same if the workflow checked the head out', async () => {
    const { run, checkOutAt, head } = await open(stale, { meanwhile: addsRows })
    const { status, errors, warnings, summary, outputs } = await run()
    expect(titles(errors)).toEqual(['test-differs'])
    expect(await run({}, checkOutAt(head))).toMatchObject({
      status,
      errors,
      warnings,
      summary,
      outputs,
    })
  })

  test.each([{}, { base: 'origin/main' }])(
    'the base is where the branches parted, far behind a shallow checkout, with %j',
    async (inputs) => {
      const { run, parted } = await open((origin) => origin.replace(OUTPUT, '"1"', '"9"'), {
        before: badCell,
        async meanwhile(origin) {
          await origin.replace(TABLE, '2m', '120').replace(TABLE, ',1,', ',5,').generate()
          for (let count = 0; count < 40; count++) origin.commit()
        },
      })
      const { errors, summary } = await run({ 'only-new': true, ...inputs })
      expect(titles(errors)).toEqual(['output-edited'])
      expect(summary).toContain(`--base ${parted}`)
    },
  )

  test('an older shared commit that is nearer is not taken for the base', async () => {
    const { run, parted } = await open(stale, {
      before(origin) {
        origin.commit()
        origin.git('branch', 'side')
        origin.write({ note: '' })
      },
      meanwhile(origin) {
        for (let count = 0; count < 40; count++) origin.commit()
        origin.git('checkout', '--quiet', 'side')
        origin.commit()
        origin.git('checkout', '--quiet', 'main')
        origin.git('merge', '--quiet', '--no-edit', 'side')
      },
    })
    expect((await run({ 'only-new': 'true' })).summary).toContain(`--base ${parted}`)
  })

  test('a head that cannot be read is an error, although the base is clean', async () => {
    const { run, event, env } = await open((origin) => origin.write({ note: '' }))
    const unread = {
      status: 1,
      errors: [{ message: expect.stringContaining('head cannot be read') }],
    }
    expect(await run({ 'github-token': 'wrong' })).toMatchObject(unread)
    expect((await run()).status).toBe(0)
    const download = await paddle(...ROWS).generate()
    expect(await runAction(download, {}, { event, env })).toMatchObject(unread)
    event.pull_request.head.sha = 'e'.repeat(40)
    expect(await run()).toMatchObject(unread)
    delete event.pull_request
    expect(await run()).toMatchObject(unread)
  })

  test('generate and autofix write nothing, also for a branch of the repository itself', async () => {
    const { github, run, event, checkOutAt, head } = await open(stale)
    event.pull_request.head.repo.full_name = 'acme/kernels'
    const result = await run({ tasks: 'generate', autofix: true }, checkOutAt(head))
    const said = { message: expect.stringContaining('only read under pull_request_target') }
    expect(result).toMatchObject({
      status: 1,
      errors: [said, { title: 'cmake-rig: test-differs' }],
      warnings: [said],
      outputs: { 'changed-files': '[]' },
    })
    expect(github.requests).toEqual([])
  })

  test("check has the head's folders and config, even where the checkout's is broken", async () => {
    const { run } = await open(
      (origin) =>
        origin
          .remove(CONFIG)
          .write({
            ...paddleFiles([python('test_new')], 'new'),
            'new/rig.yml': 'dialect: paddle-2022',
          })
          .generate('--config-file', 'new/rig.yml', 'new'),
      { before: (origin) => origin.write({ [CONFIG]: 'dialect: x' }) },
    )
    const inNew = { 'working-directory': 'new', paths: '.' }
    expect((await run({ ...inNew, 'config-file': 'rig.yml' })).errors).toEqual([])
    expect((await run(inNew)).status).toBe(1)
    expect(titles((await run({ 'working-directory': 'nwe' })).errors)).toEqual(['bad-usage'])
  })

  test("a config outside the repository takes the place of the fork's", async () => {
    const { run } = await open((origin) =>
      badCell(origin).write({ [CONFIG]: `exclude: [${TABLE}]` }),
    )
    const own = new Folder({ [CONFIG]: 'dialect: paddle' }).at(CONFIG)
    expect(titles((await run({ 'config-file': own })).errors)).toEqual(['bad-cell'])
  })

  needing('git', 'ctest')(
    "env and test have the checkout's config, and test waits for check",
    async () => {
      const config = (value) => ({ [CONFIG]: `cmake-variables:\n  none:\n    FROM: ${value}\n` })
      const options = { before: (origin) => origin.write(config('checkout')) }
      const inputs = { tasks: 'check, env, test', 'gpu-vendor': 'none' }
      const clean = await open((origin) => origin.write(config('fork')), options)
      clean.workspace.write({ 'build/CTestTestfile.cmake': 'add_test(ours true)' })
      const { status, exported, summary } = await clean.run(inputs)
      expect(status).toBe(0)
      expect(summary).toContain('1 passed')
      expect(fs.readFileSync(exported.CMAKE_RIG_CACHE, 'utf8')).toMatch(/FROM "?checkout/)
      expect((await (await open(badCell)).run(inputs)).summary).toContain('The tests were not run')
    },
  )
})

describe('a fork cannot steer the token', () => {
  const ALL = { comment: 'always', suggest: true, autofix: true }
  const OWN_CALL =
    /^(GET|POST) \/repos\/acme\/kernels\/(issues|pulls)\/7(\/(comments|files|reviews))?$/

  /** Nothing but the one pull request was called, and the fork's text stayed text. */
  function expectNoHarm(github, { commands, summary }) {
    expect(github.requests.filter(({ call }) => !OWN_CALL.test(call))).toEqual([])
    expect(commands.filter(({ name }) => !['error', 'warning', 'notice'].includes(name))).toEqual(
      [],
    )
    expect(github.comments).toHaveLength(1)
    for (const { body } of [{ body: summary }, ...github.comments, ...github.reviewComments]) {
      const outsideCode = body
        .replace(/^(`{3,})\w*\n[^]*?\n\1$/gm, '')
        .replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, '')
      expect(outsideCode).not.toMatch(/<img|\[a\]|@\w| #1|^# /m)
    }
  }

  test('with its config', async () => {
    const elsewhere = await new FakeGitHub().start()
    servers.push(elsewhere)
    const lines = [
      `api-url: ${elsewhere.url}`,
      `base: ${elsewhere.url}/x`,
      'repository: someone/other',
      'github-token: theirs',
      'autofix: true',
      'python: ./tool',
      '"<img src=x> @octocat\\n::add-mask::x": 1',
    ]
    const { github, run } = await open((origin) => origin.write({ [CONFIG]: lines.join('\n') }))
    const result = await run(ALL)
    expect(titles(result.errors)).toEqual(lines.map(() => 'bad-config'))
    expect(elsewhere.requests).toEqual([])
    expectNoHarm(github, result)
  })

  test("with its branch, its files, their names or a cell's text", async () => {
    const elsewhere = await new FakeGitHub().start()
    servers.push(elsewhere)
    const outside = new Folder({ secret: 'hunter2' })
    const text = '##[add-mask]x <img src=x> [a](b) @octocat #1 ``` | {owner}'
    const folder = `--upload-pack=x %2e%2e?a=>) ${text}\n::add-mask::y\n# z`
    const { github, remote, run, workspace } = await open(
      (origin) => {
        origin.replace(TABLE, ROWS[2], python('test_c', { timeout: '2m', envs: `A=${text}` }))
        origin.write({
          ...paddleFiles([python('test_x', { os: `${text}\n::add-mask::z` })], folder),
          '.gitmodules': `[submodule "s"]\npath = s\nurl = ${elsewhere.url}/s\n`,
          '.lfsconfig': `[lfs]\nurl = ${elsewhere.url}/lfs\n`,
          'link/note': '',
        })
        fs.symlinkSync(outside.at('secret'), origin.at('link', TABLE))
      },
      { branch: 'x/../../8?{repo}$(id)`<img>`@octocat' },
    )
    const result = await run(ALL)
    expect(result.errors.map(({ file }) => file)).toEqual(
      expect.arrayContaining([TABLE, `${folder}/${TABLE}`, `link/${TABLE}`]),
    )
    expect(github.reviewComments).toMatchObject([{ path: TABLE, line: 4 }])
    expect(JSON.stringify([result, github.requests])).not.toContain('hunter2')
    expect(elsewhere.requests).toEqual([])
    expect(remote.refused).toBe(0)
    expect(workspace.has(folder)).toBe(false)
    expectNoHarm(github, result)
  })
})
