import { afterEach, describe, expect } from '@jest/globals'
import { checkOutMerge, runAction } from './support/action.js'
import { useFakeClock, withFastClock } from './support/clock.js'
import { FakeGitHub, TOKEN } from './support/github.js'
import { needing } from './support/programs.js'
import { OUTPUT, paddle, paddleFiles, python, shell, TABLE } from './support/tables.js'

const test = needing('git')
const ROWS = [
  python('test_a', { timeout: 1 }),
  ...[...'bcdefghi'].map((name) => python(`test_${name}`)),
]
const stale = (origin) => origin.replace(TABLE, ',1,', ',2,')
const servers = []
useFakeClock()
afterEach(() => servers.splice(0).forEach((server) => server.stop()))

/** A pull request that makes `change`, while the base branch goes on with `meanwhile`. */
async function open(change, { meanwhile = () => {}, before = () => {}, prefix } = {}) {
  const origin = await paddle(...ROWS).generate()
  await before(origin)
  origin.commit()
  origin.git('checkout', '--quiet', '-b', 'topic')
  await change(origin)
  const github = await new FakeGitHub(origin.commit(), prefix).start()
  servers.push(github)
  const patch = origin.git('diff', 'main', 'topic', '--', TABLE).replace(/^[^]*?^@@/m, '@@')
  github.files = [
    ...Array.from({ length: 120 }, (_, index) => ({ filename: `other${index}` })),
    { filename: TABLE, patch },
  ]
  origin.git('checkout', '--quiet', 'main')
  await meanwhile(origin)
  origin.commit()
  const { workspace, event } = checkOutMerge(origin)
  const run = async (inputs, env = {}) => {
    const result = await withFastClock(github, () =>
      runAction(
        workspace,
        { tasks: 'check', 'github-token': TOKEN, ...inputs },
        { event, env: { GITHUB_API_URL: github.url, ...env } },
      ),
    )
    expect(result.log + result.summary).not.toContain(TOKEN)
    expect(result.log).not.toMatch(/a bug of its own|node:internal/)
    return result
  }
  return { github, run, workspace, event, origin }
}

describe('the comment', () => {
  test('is not made, and no call is, by default', async () => {
    const { github, run } = await open(stale)
    expect((await run()).status).toBe(1)
    expect(github.requests).toEqual([])
  })

  test.each(['', '/api/v3'])(
    'is one, edited in place and resolved, under the prefix %j',
    async (prefix) => {
      const { github, run, workspace } = await open(stale, { prefix })
      const others = Array.from({ length: 130 }, (_, index) => ({
        id: index + 1,
        user: { login: 'github-actions' },
        body: '<!-- cmake-rig -->\nmine',
      }))
      github.comments = structuredClone(others)
      await run({ comment: 'on-failure' })
      await run({ comment: 'on-failure' })
      expect(github.comments[130].body).toMatch(
        /test-differs[^]*cmake-rig generate|cmake-rig generate[^]*test-differs/,
      )
      await workspace.generate()
      expect(await run({ comment: 'on-failure' })).toMatchObject({ status: 0, warnings: [] })
      expect(github.comments).toEqual([
        ...others,
        expect.objectContaining({ body: expect.stringContaining('all is well') }),
      ])
      expect(github.writes.map((call) => call.split(' ')[0])).toEqual(['POST', 'PATCH'])
    },
  )

  test('shows reviewers what happens to the tests, when always is asked for', async () => {
    const change = (origin) =>
      origin
        .write(
          paddleFiles([
            python('test_a', { timeout: 900 }),
            ...ROWS.slice(2),
            shell('test_p', { num_port: 8 }),
            shell('test_q'),
            shell('test_new'),
          ]),
        )
        .generate('--prune')
    const { github, run } = await open(change, {
      before: (origin) =>
        origin.write(paddleFiles([...ROWS, shell('test_p'), shell('test_q')])).generate(),
    })
    await run({ comment: 'on-failure' })
    expect(github.comments).toEqual([])
    await run({ comment: 'always' })
    expect(github.comments[0].body.match(/(?<=^\| )`test.*(?= \| `testslist)/gm)).toEqual([
      '`test_a` | `timeout "1" → "900"`',
      '`test_p` | `num_port "2" → "8", port "21200" → "21204"`',
      '`test_new` | `added, port 21212`',
      '`test_b` | `removed`',
    ])
  })

  test('never says that all is well for a step that fails', async () => {
    const { github, run, workspace } = await open(() => {})
    await run({ comment: 'always', tasks: 'check, test' })
    expect(github.comments[0].body).toContain('bad-build')
    workspace.write({ 'cmake-rig.yml': 'dialect: x' })
    await run({ comment: 'always' })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('bad-config') }])
  })

  test('is neither edited nor made by a run for an older commit', async () => {
    const { github, run } = await open(stale)
    github.head = 'e'.repeat(40)
    await run({ comment: 'always' })
    expect(github.comments).toEqual([])
    const newer = {
      id: 1,
      user: { login: 'github-actions[bot]' },
      body: '<!-- cmake-rig -->\nnewer',
    }
    github.comments = [{ ...newer }]
    const { status, warnings, log } = await run({ comment: 'always' })
    expect(status).toBe(1)
    expect(warnings).toEqual([])
    expect(github.comments).toEqual([newer])
    expect(log).toContain('has a newer commit')
  })

  needing('git', 'ctest')(
    'names a failed test, but leaves its output to the masked log',
    async () => {
      const { github, run, workspace } = await open(() => {})
      workspace.write({
        'build/CTestTestfile.cmake': 'add_test(leaky sh -c "echo hunter2; exit 1")',
      })
      expect((await run({ comment: 'on-failure', tasks: 'check, test' })).summary).toContain(
        'hunter2',
      )
      expect(github.comments[0].body.match(/leaky failed|hunter2/g)).toEqual(['leaky failed'])
    },
  )

  test('is cut at a row when it is too long', async () => {
    const { github, run } = await open((origin) =>
      origin.write(
        paddleFiles(Array.from({ length: 2000 }, (_, index) => python(`test_${index}`))),
      ),
    )
    expect((await run({ comment: 'always' })).warnings).toEqual([])
    expect(github.comments[0].body).toMatch(/ \|\n\n… and \d+ more[^]*<\/details>\n\n$/)
  })
})

describe('suggestions', () => {
  test("correct whole lines of the diff, at the head's numbers, once", async () => {
    const { github, run } = await open(
      (origin) => origin.replace(TABLE, 'test_i,,,', 'test_i,"linx;apple",,2m'),
      {
        before: (origin) => origin.replace(TABLE, 'test_b,,', 'test_b,windows,'),
        meanwhile: (origin) => origin.replace(TABLE, '\n', '\n# a note\n'),
      },
    )
    expect((await run({ suggest: true })).warnings).toEqual([])
    await run({ suggest: true })
    expect(github.reviewComments).toMatchObject([
      {
        path: TABLE,
        line: 10,
        body: expect.stringContaining('```suggestion\ntest_i,linux;apple,,120,DIST,,,,A=1,\n```'),
      },
    ])
  })
})

describe('autofix', () => {
  const meanwhile = (origin) => origin.write(paddleFiles([...ROWS, python('test_base')])).generate()

  test('commits what the head generates, and the verdict stays', async () => {
    const { github, run, origin, event } = await open(stale, { meanwhile })
    expect(await run({ autofix: true })).toMatchObject({ status: 1, warnings: [] })
    origin.git('checkout', '--quiet', 'topic')
    await origin.generate()
    const contents = Buffer.from(origin.read(OUTPUT)).toString('base64')
    expect(github.commits).toMatchObject([
      {
        expectedHeadOid: event.pull_request.head.sha,
        branch: { branchName: 'topic' },
        fileChanges: { additions: [{ path: OUTPUT, contents }] },
      },
    ])
  })

  test.each([
    ['BRANCH_PROTECTION_RULE_VIOLATION', 'At least 1 approving review is required'],
    ['FORBIDDEN', 'Repository rule violations found'],
  ])('says that the branch is protected, on %s', async (type, message) => {
    const { github, run } = await open(stale)
    github.intercept = () => [200, { errors: [{ type, message }] }]
    expect((await run({ autofix: true })).warnings).toMatchObject([
      { message: expect.stringContaining('The branch is protected') },
    ])
  })

  test.each([
    ['after the commit', 'afterwards', [1]],
    ['after the commit, and for the first look at the branch', 'afterwards', [1, 2]],
    ['before the commit', 'intercept', [1]],
  ])('succeeds with one commit when a 502 comes %s', async (_, when, failing) => {
    const { github, run } = await open(stale)
    github[when] = () => (failing.includes(github.requests.length) ? [502, {}] : undefined)
    const { warnings, log } = await run({ autofix: true })
    expect(warnings).toEqual([])
    expect(github.commits.length).toBe(1)
    expect(log).toContain(`autofix committed ${OUTPUT}`)
  })

  test("does not take another's commit for its own after a 502", async () => {
    const { github, run } = await open(stale)
    github.head = 'e'.repeat(40)
    github.intercept = () => (github.requests.length === 1 ? [502, {}] : undefined)
    expect((await run({ autofix: true })).warnings).toMatchObject([
      { message: expect.stringContaining('moved on') },
    ])
  })

  test('never undoes an edit, and advises the command that keeps it', async () => {
    const { github, run } = await open((origin) => origin.replace(OUTPUT, '"1"', '"9"'))
    const { errors, summary } = await run({ autofix: true })
    expect(errors).toMatchObject([{ title: 'cmake-rig: output-edited', file: OUTPUT, line: '7' }])
    expect(github.commits).toMatchObject([])
    expect(summary).toContain('cmake-rig import\n')
  })

  test('leaves drift alone that is older than the base', async () => {
    const { github, run } = await open(
      (origin) => origin.replace(TABLE, 'test_b,,', 'test_b,linux,'),
      {
        before: (origin) => origin.replace(OUTPUT, '"1"', '"9"'),
      },
    )
    await run({ autofix: true })
    expect(github.commits).toEqual([])
    await run({ autofix: true, 'only-new': true })
    expect(atob(github.commits[0].fileChanges.additions[0].contents)).toMatch(/"9"[^]*LINUX/)
  })

  test('leaves a branch alone that has moved, or is a fork', async () => {
    const { github, run, event } = await open(stale)
    github.head = 'e'.repeat(40)
    expect((await run({ autofix: true })).warnings).toMatchObject([
      { message: expect.stringContaining('moved on') },
    ])
    event.pull_request.head.repo.full_name = 'someone/kernels'
    expect((await run({ autofix: true })).warnings).toMatchObject([
      { message: expect.stringContaining('fork') },
    ])
    expect(github.commits).toEqual([])
    expect(github.requests.length).toBe(1)
  })

  test.each([
    'message(by_hand)\n',
    'if(LOCAL_ALL_ARCH AND LOCAL_ALL_PLAT)\npy_test_modules(test_x MODULES test_x)\nendif()\n',
  ])('never discards %j, whatever force and prune say', async (block) => {
    const { github, run } = await open((origin) => stale(origin).append(OUTPUT, block))
    expect((await run({ autofix: true, force: true, prune: true })).status).toBe(1)
    expect(github.commits).toEqual([])
  })
})

describe('whatever the API does, the verdict and the annotations stay', () => {
  const ALL = { comment: 'always', suggest: true, autofix: true }
  const denied = [403, { message: `Resource not accessible by integration ${TOKEN}` }]

  test.each([
    [
      'a read-only token',
      (call) => (call.startsWith('GET') ? undefined : denied),
      /pull-requests: write.*contents: write/,
    ],
    [
      'a rate limit that is far off',
      () => [429, { message: 'Too many' }, { 'retry-after': '3600' }],
      /rate limit/,
    ],
    [
      'an exhausted hour',
      () => [
        403,
        { message: 'API rate limit exceeded' },
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(2 ** 31 - 1) },
      ],
      /rate limit/,
    ],
    ['server errors', () => [502, { message: 'Bad Gateway' }], /502/],
    ['nonsense', () => [200, 'not what was asked for'], /comment/],
    ['silence', () => 'hang', /again later/],
  ])('%s costs one warning', async (_, intercept, advice) => {
    const { github, run } = await open(stale)
    const usual = await run()
    github.intercept = intercept
    expect(await run(ALL)).toMatchObject({
      status: 1,
      errors: usual.errors,
      warnings: [{ message: expect.stringMatching(advice) }],
    })
  })

  test("a fork's token on a clean pull request still passes, and the warning says why", async () => {
    const { github, run, event } = await open(() => {})
    event.pull_request.head.repo = null
    github.intercept = (call) => (call.startsWith('GET') ? undefined : denied)
    expect(await run(ALL)).toMatchObject({
      status: 0,
      warnings: [{ message: expect.stringContaining("A fork's") }],
    })
  })

  test.each([
    [403, 'You have exceeded a secondary rate limit'],
    [429, 'Too many requests'],
  ])('%d with retry-after is waited out', async (status, message) => {
    const { github, run } = await open(stale)
    github.intercept = () =>
      github.requests.length === 1 ? [status, { message }, { 'retry-after': '2' }] : undefined
    expect((await run({ comment: 'always' })).warnings).toEqual([])
    expect(github.comments.length).toBe(1)
    expect(github.requests[1].at - github.requests[0].at).toBeGreaterThanOrEqual(1900)
  })

  test('a comment whose answer was lost is not made twice', async () => {
    const { github, run } = await open(stale)
    github.afterwards = (call) =>
      call.endsWith('/comments') && call.startsWith('POST') ? [502, {}] : undefined
    expect((await run({ comment: 'always' })).warnings).toEqual([])
    expect(github.comments.length).toBe(1)
  })
})
