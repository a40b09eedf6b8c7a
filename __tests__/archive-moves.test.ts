// An archive changes no verdict, and deletes nothing that is not its own.
import fs from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { pathRestorer, pathRewriter } from '../src/run/archive/rewrite.js'
import { pathsBesideCheckout } from '../src/run/archive/user-data.js'
import {
  cloneOf,
  committed,
  configured,
  lists,
  packed,
  refused,
  testIn,
} from './support/archives.js'
import { Folder } from './support/folder.js'
import { CLI, needing, succeeds } from './support/programs.js'

const withCmake = needing('cmake', 'git')

describe('in another folder', () => {
  needing(
    'cmake',
    'git',
    'cc',
  )('patterns and coverage work as before', async () => {
    const builder = committed({
      't.c':
        '#include <stdio.h>\nint main(int n, char **v) { printf("%s ran %s.\\n", __FILE__, v[0]); }\n',
      'CMakeLists.txt': lists(
        'C',
        `add_executable(t t.c)
target_compile_options(t PRIVATE --coverage)
target_link_options(t PRIVATE --coverage)
add_test(NAME both COMMAND t)
set_tests_properties(both PROPERTIES PASS_REGULAR_EXPRESSION "^\${CMAKE_SOURCE_DIR}/t.c ran \${CMAKE_BINARY_DIR}/t")
add_test(NAME forbidden COMMAND t)
set_tests_properties(forbidden PROPERTIES FAIL_REGULAR_EXPRESSION "\${CMAKE_SOURCE_DIR}/t.c")`,
      ),
    })
    builder.must('sh', ['-c', 'cmake -B build && cmake --build build'])
    const [archive, runner] = [await packed(builder), cloneOf(builder)]
    builder.remove('.')
    expect((await testIn(runner, archive)).errors).toMatchObject([{ test: 'forbidden' }])
    expect(runner.has('build/CMakeFiles/t.dir/t.c.gcda')).toBe(true)
    expect(builder.has('.')).toBe(false)
  })

  withCmake(
    'a copy of a source file stays as it is, and a configured file is rewritten',
    async () => {
      const builder = configured()
      builder.write({ 'data/expected.txt': `${builder.path}/x\n` }).commit()
      builder.write({
        'build/expected.txt': `${builder.path}/x\n`,
        'build/own.txt': `${builder.path}/x\n`,
      })
      const runner = cloneOf(builder)
      await testIn(runner, await packed(builder))
      expect(runner.read('build/expected.txt')).toBe(`${builder.path}/x\n`)
      expect(runner.read('build/own.txt')).toBe(`${runner.path}/x\n`)
    },
  )

  test('a short root is not replaced in paths that the checkout does not have', () => {
    const root = new Folder({ 'src/a': '' }).path
    const moves = new Map([
      ['/mnt', '/new'],
      ['/mnt/build', '/new/build'],
    ])
    const rewrite = pathRewriter(moves, (text) => pathsBesideCheckout(text, '/mnt', root))
    expect(rewrite('a.txt', '/mnt/datasets/x /mnt/src/a /mnt/build/out')).toBe(
      '/mnt/datasets/x /new/src/a /new/build/out',
    )
  })

  test('paths of Windows are replaced in each spelling', () => {
    const rewrite = pathRewriter(new Map([['D:/a/p', 'C:/w/q']]))
    expect(rewrite('a.json', String.raw`D:/a/p/x D:\a\p\x "D:\\a\\p\\x"`)).toBe(
      String.raw`C:/w/q/x C:\w\q\x "C:\\w\\q\\x"`,
    )
  })

  test('an old path that starts with the new one stays in the output', () => {
    const restore = pathRestorer(new Map([['/w/p', '/w']]))
    expect(restore(Buffer.from('/w/p/a /w/b /work')).toString()).toBe('/w/p/a /w/p/b /work')
  })

  withCmake('names that are not UTF-8 are kept', async () => {
    const builder = configured()
    const odd = (folder, name) =>
      Buffer.concat([Buffer.from(folder.at('build')), Buffer.from(name, 'latin1')])
    fs.mkdirSync(odd(builder, '/caf\xe9'))
    fs.writeFileSync(odd(builder, '/caf\xe9/\xff.bin'), 'kept')
    const runner = cloneOf(builder)
    expect(await testIn(runner, await packed(builder))).toMatchObject({ errors: [], status: 0 })
    expect(fs.readFileSync(odd(runner, '/caf\xe9/\xff.bin'), 'utf8')).toBe('kept')
    for (const folder of [builder, runner]) folder.must('rm', ['-r', 'build'])
  })
})

describe('uncommitted changes', () => {
  withCmake('must be in the checkout if they were built', async () => {
    const builder = configured(undefined, { 'a.c': 'old' })
    const runner = cloneOf(builder)
    const archive = await packed(builder.write({ 'a.c': 'new' }))
    expect(await testIn(runner, archive)).toMatchObject(refused(/uncommitted/))
    expect((await testIn(runner.write({ 'a.c': 'new' }), archive)).status).toBe(0)
  })

  withCmake('get a warning if they were not built', async () => {
    const folder = configured(undefined, { 'a.c': 'old' })
    const archive = await packed(folder)
    expect((await testIn(folder.write({ 'a.c': 'new' }), archive)).diagnostics).toMatchObject([
      { severity: 'warning', code: 'bad-archive' },
    ])
  })
})

describe('test --archive does not replace', () => {
  withCmake('the build of another project in the same repository', async () => {
    const folder = configured(undefined, {
      'other/CMakeLists.txt': lists('NONE', '').replace('(p', '(q'),
    })
    folder.must('cmake', ['-S', 'other', '-B', 'out'])
    expect(await testIn(folder, await packed(folder), '--build-dir', 'out')).toMatchObject(
      refused(/another project/),
    )
    expect(folder.read('out/CMakeCache.txt')).toContain('/other\n')
  })

  withCmake('a build that a plain test is using', async () => {
    const wait = 'touch ../began; while [ ! -e ../go ]; do sleep 0.05; done'
    const folder = configured('add_test(NAME t COMMAND sh ../wait.sh)', { 'wait.sh': wait })
    const archive = await packed(folder)
    const plain = folder.start(process.execPath, [CLI, 'test', '--gpu-vendor', 'none'])
    while (!folder.has('began')) await pause(20)
    const second = await testIn(folder, archive, '--junit-file', 'second.xml')
    folder.write({ go: '' })
    expect(second).toMatchObject(refused(/another run/))
    expect((await plain).status).toBe(0)
  })

  needing('cmake', 'git', ['a mount namespace', succeeds('unshare', '-rm', 'true')])(
    'a build with a mount in it',
    async () => {
      const [folder, data] = [configured(), new Folder({ file: 'mine' })]
      const archive = await packed(folder)
      const script = 'mkdir "build/my data" && mount --bind "$0" "build/my data" && exec "$@"'
      const command = [process.execPath, CLI, 'test', '--archive', archive]
      const { output } = folder.run('unshare', ['-rm', 'sh', '-c', script, data.path, ...command])
      expect(output).toContain('my data is a mount point')
      expect(data.read('file')).toBe('mine')
    },
  )
})

describe('pack', () => {
  withCmake('names the tests that need the compiler', async () => {
    const folder =
      configured(`add_test(NAME compiles COMMAND \${CMAKE_COMMAND} --build . --target bad)
add_test(NAME plain COMMAND echo --build)`)
    expect((await folder.report('pack', '--archive', 'b.tar.gz')).diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringMatching(/1 test: compiles\./) },
    ])
  })

  withCmake.each(['SIGTERM', 'SIGKILL'])('leaves nothing for good after %s', async (signal) => {
    const [folder, out] = [configured().write({ 'build/large': '' }), new Folder()]
    fs.truncateSync(folder.at('build/large'), 2 ** 33)
    const packing = folder.start(process.execPath, [CLI, 'pack', '--archive', out.at('b.tar.gz')])
    while (fs.readdirSync(out.path, { recursive: true }).length < 2) await pause(10)
    packing.child.kill(signal)
    expect((await packing).signal).toBe(signal)
    if (signal === 'SIGTERM') expect(fs.readdirSync(out.path)).toEqual([])
    await folder.remove('build/large').rig('pack', '--archive', out.at('b.tar.gz'))
    expect(fs.readdirSync(out.path)).toEqual(['b.tar.gz'])
  })
})
