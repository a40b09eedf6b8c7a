// What `eval "$(cmake-rig env)"` does to a script and to the machine.
import fs from 'node:fs'
import { describe, expect } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { CLI, needing } from '../support/programs.js'

const RIG = `"${process.execPath}" "${CLI}"`

async function until(holds) {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20))
}

describe('env in a shell', () => {
  needing('sh').each([
    ['--min-gpus 9', 1],
    ['--min-gpus many', 2],
    ['--no-such-flag', 2],
  ])('with %s stops the script', (flags, status) => {
    const script = `eval "$(${RIG} env --gpu-vendor none ${flags})"; echo on`
    expect(new Folder().run('sh', ['-ec', script])).toMatchObject({ status, stdout: '' })
  })

  needing('sh')('leaves one folder, however often it runs', () => {
    const folder = new Folder()
    const script = `for n in 1 2 3; do (eval "$(${RIG} env --gpu-vendor none)"; test -f "$CMAKE_RIG_CACHE"); done; ${RIG} env -- true`
    folder.must('sh', ['-ec', script], { TMPDIR: folder.path })
    expect(fs.readdirSync(folder.path)).toHaveLength(1)
  })

  needing(['Linux', process.platform === 'linux'])(
    'ends a hanging probe when it is stopped',
    async () => {
      const folder = new Folder({ pids: '' })
      folder.withProgram('nvidia-smi', `echo $$ >> "${folder.at('pids')}"; exec sleep 60`)
      const run = folder.start(process.execPath, [CLI, 'env'], { TMPDIR: folder.path })
      const pids = () => folder.read('pids').split('\n').filter(Boolean)
      await until(() => pids().length === 2)
      run.child.kill('SIGTERM')
      expect((await run).signal).toBe('SIGTERM')
      const isAlive = (pid) => /\) [^Z] /.test(folder.run('cat', [`/proc/${pid}/stat`]).stdout)
      await until(() => !pids().some(isAlive))
      expect(fs.readdirSync(folder.path).join()).not.toContain('cmake-rig')
    },
  )
})
