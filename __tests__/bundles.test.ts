// Most tests call the source. These check that the two bundles in dist/ work as well.
import path from 'node:path'
import { describe, expect } from '@jest/globals'
import { checkOutMerge, runAction } from './support/action.js'
import { Folder } from './support/folder.js'
import { FakeGitHub, TOKEN } from './support/github.js'
import { CLI, needing, tool } from './support/programs.js'
import { paddle, python, TABLE } from './support/tables.js'

describe.each([
  ['this Node', process.execPath],
  ['Node 24', tool('workflow', 'node')],
])('the bundles on %s', (_, node) => {
  needing(node)('agree on a generated table, and tell the exit status', async () => {
    const folder = paddle(python('test_a')).write({ 'cmake-rig.yml': 'exclude: x' })
    expect(folder.run(node, [CLI, 'check']).status).toBe(1)
    folder.must(node, [CLI, 'generate'])
    expect(await runAction(folder, {}, { node })).toMatchObject({
      status: 0,
      outputs: { stale: 'false' },
    })
  })

  needing(node)('give later steps a cmake-rig that needs no Node on PATH', async () => {
    const folder = new Folder()
    const { paths } = await runAction(folder, { tasks: 'env', 'gpu-vendor': 'none' }, { node })
    expect(folder.must(path.join(paths[0], 'cmake-rig'), ['--version'], { PATH: '' })).toMatch(
      /^\d+\.\d+\.\d+\n$/,
    )
  })

  needing(node, 'git')('comment on a pull request, with the diff', async () => {
    const origin = await paddle(python('test_a', { timeout: 1 })).generate()
    origin.commit()
    origin.git('checkout', '--quiet', '-b', 'topic')
    const github = await new FakeGitHub(origin.replace(TABLE, ',1,', ',2,').commit()).start()
    try {
      const { workspace, event } = checkOutMerge(origin)
      const inputs = { tasks: 'check', comment: 'always', 'github-token': TOKEN }
      const env = { GITHUB_API_URL: github.url }
      expect(await runAction(workspace, inputs, { event, env, node })).toMatchObject({
        status: 1,
        warnings: [],
      })
      expect(github.comments).toMatchObject([{ body: expect.stringContaining('```diff') }])
    } finally {
      github.stop()
    }
  })
})
