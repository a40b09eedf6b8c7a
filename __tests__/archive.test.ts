import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import { setTimeout as pause } from 'node:timers/promises'
import zlib from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { Header } from 'tar'
import { pathRewriter } from '../src/run/archive/rewrite.js'
import { Replacement } from '../src/run/archive/replacement.js'
import { runAction } from './support/action.js'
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
import { needing } from './support/programs.js'

const MANIFEST = '.cmake-rig-archive.json'
const withCmake = needing('cmake', 'git')
const withCompiler = needing('cmake', 'git', 'c++', 'ninja', '/usr/include/gtest/gtest.h')

/** An archive with the entries [header, text]. */
function handMade(entries, fields = {}) {
  const places = { root: '/old', build: '/old/b', rootInCmake: '/old', buildInCmake: '/old/b' }
  const info = { format: 1, commit: '', ...places, cmake: [], libraryFolders: [], ...fields }
  const all = [[{ path: MANIFEST }, JSON.stringify(info)], ...entries]
  const blocks = all.flatMap(([values, text = '']) => {
    const header = new Header({ type: 'File', mode: 0o644, size: text.length, ...values })
    header.encode()
    return [header.block, Buffer.from(text.padEnd(512 * Math.ceil(text.length / 512), '\0'))]
  })
  const bytes = zlib.gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]))
  return new Folder({ 'made.tar.gz': bytes }).at('made.tar.gz')
}

describe('a build that moves', () => {
  const SOURCES = {
    'CMakeLists.txt': lists(
      'CXX',
      `add_test(NAME bad COMMAND false)
find_package(GTest REQUIRED)
include(GoogleTest)
add_library(k SHARED k.cpp)
set_target_properties(k PROPERTIES VERSION 1.2 SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "my lib")
add_executable(t t.cpp)
target_link_libraries(t k GTest::gtest_main)
gtest_discover_tests(t)
add_executable(late late.cpp)
gtest_discover_tests(late DISCOVERY_MODE PRE_TEST)
configure_file(run.sh.in run.sh @ONLY)
add_test(NAME script COMMAND \${CMAKE_BINARY_DIR}/run.sh)
add_test(NAME inline COMMAND sh -c "cat \${CMAKE_SOURCE_DIR}/k.cpp")
add_test(NAME object COMMAND cat $<TARGET_OBJECTS:k>)`,
    ),
    'k.cpp': 'int k() { return 4; }\n',
    't.cpp': '#include <gtest/gtest.h>\nint k();\nTEST(K, Four) { EXPECT_EQ(k(), 4); }\n',
    'late.cpp':
      '#include <stdio.h>\n#include <stdlib.h>\nint main() { printf("On.\\n  %s\\n", getenv("CARD")); }\n',
    'run.sh.in': '#!/bin/sh\ncat @CMAKE_SOURCE_DIR@/k.cpp && "@CMAKE_BINARY_DIR@/t"\n',
  }

  withCompiler.each([
    ['our cache', 'cmake -C "$CMAKE_RIG_CACHE" -B build'],
    ['plain Make', 'cmake -B build'],
    ['plain Ninja', 'cmake -G Ninja -B build'],
  ])('runs in another checkout when it was configured with %s', async (_, configure) => {
    const builder = committed(SOURCES)
    const script = `(${configure} && cmake --build build && CARD=builder ctest --test-dir build -N) > /dev/null`
    const built = await builder.rig('env', '--gpu-vendor', 'none', '--', 'sh', '-c', script)
    expect(built.status).toBe(0)
    const archive = await packed(builder)
    const runner = cloneOf(builder)
    builder.remove('.')
    runner.env.CARD = 'runner'

    const { errors, diagnostics } = await testIn(runner, archive, '--build-dir', 'out/gpu')
    expect(errors).toMatchObject([{ test: 'bad', file: 'CMakeLists.txt', line: 4 }])
    expect(diagnostics.find(({ code }) => code === 'bad-archive').message).toContain(builder.path)
    const names = runner.read('out/gpu/junit/shard-1-of-1.xml').match(/(?<=<testcase name=")[^"]+/g)
    expect(names.sort()).toEqual(['K.Four', 'On.runner', 'bad', 'inline', 'object', 'script'])
    expect(runner.has('out/gpu/CMakeFiles/t.dir/t.cpp.o')).toBe(false)
    expect(runner.run('out/gpu/t').status === 0).toBe(configure.includes('CMAKE_RIG_CACHE'))
  })

  withCmake('keeps its own choice of CMAKE_BUILD_RPATH_USE_ORIGIN', async () => {
    const folder = configured()
    const script = 'cmake -DCMAKE_BUILD_RPATH_USE_ORIGIN=OFF -C "$CMAKE_RIG_CACHE" -B build'
    await folder.rig('env', '--gpu-vendor', 'none', '--', 'sh', '-c', `${script} > /dev/null`)
    expect(folder.read('build/CMakeCache.txt')).toMatch(/USE_ORIGIN:BOOL=OFF/)
  })

  withCmake("uses this machine's CMake when the builder's is not there", async () => {
    const builder = configured('add_test(NAME t COMMAND ${CMAKE_COMMAND} -E true)')
    const cmake = /^CMAKE_COMMAND:INTERNAL=(.*)/m.exec(builder.read('build/CMakeCache.txt'))[1]
    for (const file of ['build/CMakeCache.txt', 'build/CTestTestfile.cmake'])
      builder.replace(file, new RegExp(cmake, 'g'), '/gone/bin/cmake')
    expect(await testIn(cloneOf(builder), await packed(builder))).toMatchObject({ status: 0 })
  })

  withCmake('is not rewritten, and gets no notice, at the same path', async () => {
    const folder = configured('add_test(NAME t COMMAND false)')
    const cache = folder.read('build/CMakeCache.txt')
    const archive = await packed(folder)
    const { diagnostics } = await testIn(folder.write({ 'build/later': '' }), archive)
    expect(diagnostics.map(({ code }) => code)).toEqual(['test-failed'])
    expect(folder.read('build/CMakeCache.txt')).toBe(cache)
    expect(folder.has('build/later')).toBe(false)
  })

  test.each([
    ['a.txt', '/old /old/a -I/old/b x=/old:/old', '/n w /n w/a -I/old/out x=/n w:/n w'],
    ['a.txt', '/older /old.1 /x/old ${A}/old "$A"/old', '/older /old.1 /x/old ${A}/old "$A"/old'],
    ['a.cmake', 'f(/old/a "/old" [=[/old]=]) # /old', 'f(/n\\ w/a "/n w" [=[/n w]=]) # /n w'],
    ['a.sh', `# it's\ncd /old "/old" '/old' "$A"/old`, `# it's\ncd /n\\ w "/n w" '/n w' "$A"/old`],
    ['a.sh', 'cat <<END\n/old\nEND\n/old', 'cat <<END\n/n w\nEND\n/n\\ w'],
  ])('has whole paths replaced in %s: %j', (name, before, after) => {
    const moves = new Map(Object.entries({ '/old': '/n w', '/old/b': '/old/out' }))
    expect(pathRewriter(moves)(name, before)).toBe(after)
  })
})

describe('what an archive holds', () => {
  withCmake('leaves out leftovers and itself, and keeps their namesakes', async () => {
    const gone = [
      'CMakeFiles/t.dir/src/a.cu.o',
      '_deps/fmt-src/.git/HEAD',
      'Testing/Temporary/LastTest.log',
      'junit/shard-1-of-2.xml',
      'results.xml',
      'own.tar.gz',
    ]
    const kept = ['teapot.obj', 'data/a.o', 'data/.git/HEAD', 'Testing/input', '.hidden', '@a']
    const folder = configured()
    for (const name of [...gone, ...kept]) folder.write({ [`build/${name}`]: 'x' })
    await folder.rig('pack', '--archive', 'build/own.tar.gz', '--junit-file', 'build/results.xml')
    const names = folder.must('tar', ['-tf', 'build/own.tar.gz']).split('\n')
    expect(names[0]).toBe(MANIFEST)
    expect([...gone, ...kept].filter((name) => names.includes(name))).toEqual(kept)
    expect(names.filter((name) => name.endsWith('.tmp'))).toEqual([])
  })

  withCmake('keeps modes, times, links and empty folders', async () => {
    const builder = configured()
    builder.write({ 'build/d/file': builder.path, 'build/binary': `\0 ${builder.path}` })
    builder.must('sh', [
      '-ec',
      `cd build; mkdir empty; mkfifo pipe; for n in $(seq 30); do ln d/file hard$n; done
      ln -s "$PWD/d/file" inner; ln -s inner chain; ln -s /bin/sh system
      ln -s "${builder.at('CMakeLists.txt')}" source; ln -s ../CMakeLists.txt up
      chmod 467 d/file; chmod 750 d; touch -t 200102030405 d/file d`,
    ])
    const runner = cloneOf(builder)
    const run = await testIn(runner, await packed(builder), '--build-dir', 'a/b')
    expect(run.status).toBe(0)
    for (const name of ['d', 'd/file']) {
      const { mode, mtimeMs } = fs.statSync(builder.at('build', name))
      expect(fs.statSync(runner.at('a/b', name))).toMatchObject({ mode, mtimeMs })
    }
    const links = ['inner', 'chain', 'system', 'source', 'up']
    expect(links.map((name) => fs.readlinkSync(runner.at('a/b', name)))).toEqual([
      runner.at('a/b/d/file'),
      'inner',
      '/bin/sh',
      runner.at('CMakeLists.txt'),
      '../../CMakeLists.txt',
    ])
    expect(fs.statSync(runner.at('a/b/hard7')).nlink).toBe(31)
    expect(runner.read('a/b/hard7')).toBe(runner.path)
    expect(runner.read('a/b/binary')).toBe(builder.read('build/binary'))
    expect(fs.readdirSync(runner.at('a/b/empty'))).toEqual([])
  })

  withCmake('is not written from an in-source build, or over a folder', async () => {
    const folder = configured()
    const codes = async (...args) =>
      (await folder.report('pack', ...args)).errors.map((e) => e.code)
    expect(await codes('--archive', '.git')).toEqual(['write-failed'])
    expect(fs.readdirSync(folder.path).filter((name) => name.endsWith('.tmp'))).toEqual([])
    folder.must('cmake', ['.'])
    expect(await codes('--archive', 'a', '--build-dir', '.')).toEqual(['bad-build'])
  })
})

describe('refusals', () => {
  withCmake('name a damaged archive, and leave the build as it was', async () => {
    const folder = configured().write({ 'build/large': randomBytes(2_000_000) })
    const whole = fs.readFileSync(await packed(folder))
    const flipped = Buffer.from(whole)
    flipped[1_000_000] ^= 1
    const archives = {
      half: whole.subarray(0, 1_000_000),
      almost: whole.subarray(0, -1),
      flipped,
      unended: zlib.gzipSync(zlib.gunzipSync(whole).subarray(0, -1024)),
      empty: '',
      text: 'text',
    }
    folder.write({ ...archives, 'build/mine': 'mine' })
    const before = fs.readdirSync(folder.path)
    for (const name of Object.keys(archives))
      expect(await testIn(folder, name)).toMatchObject(refused(`"${name}": it is damaged`))
    expect(await testIn(folder, 'absent')).toMatchObject(refused('"absent": there is no such'))
    expect(folder.read('build/mine')).toBe('mine')
    expect(fs.readdirSync(folder.path)).toEqual(before)
  })

  test.each([
    [{ format: 2 }, /made.tar.gz.*format 2/],
    [{ root: 1 }, /made.tar.gz.*description of the build is damaged/],
  ])('cover a description with %j', async (fields, message) => {
    expect(await testIn(new Folder(), handMade([], fields))).toMatchObject(refused(message))
  })

  withCmake("cover another commit's archive, unless git cannot tell", async () => {
    const folder = configured()
    const archive = await packed(folder)
    await testIn(folder, archive)
    folder.commit()
    expect(await testIn(folder, archive)).toMatchObject(refused(/build.tar.gz.*from commit/))
    expect(folder.has('build/junit/shard-1-of-1.xml')).toBe(false)
    expect(await testIn(folder.remove('.git'), archive)).toMatchObject({ status: 0 })
  })

  withCmake.each([
    ['notes', /neither empty nor/],
    ['notes/mine', /not a folder/],
    ['.', /holds the sources/],
    ['sub', /holds the sources/],
    ['build', /holds the archive/],
  ])('keep %s from being replaced', async (target, message) => {
    const files = { 'notes/mine': 'mine', 'sub/CMakeLists.txt': lists('NONE', '') }
    const folder = configured(undefined, files)
    folder.must('cmake', ['-S', 'sub', '-B', 'sub'])
    await folder.rig('pack', '--archive', 'build/a')
    expect(await testIn(folder, 'build/a', '--build-dir', target)).toMatchObject(refused(message))
    expect([...Object.keys(files), 'build/a'].filter((name) => !folder.has(name))).toEqual([])
  })

  test('keep every entry inside the build folder', async () => {
    const outside = new Folder({ mine: 'mine' })
    const door = [{ path: 'door', type: 'SymbolicLink', linkpath: outside.path }]
    for (const entries of [
      [[{ path: '../../escaped' }, 'x']],
      [[{ path: outside.at('escaped') }, 'x']],
      [door, [{ path: 'door/mine' }, 'x']],
      [door, [{ path: 'door/escaped', type: 'SymbolicLink', linkpath: 'x' }]],
      [door, [{ path: 'hard', type: 'Link', linkpath: 'door/mine' }]],
      [[{ path: 'hard', type: 'Link', linkpath: outside.at('mine') }]],
    ]) {
      expect(await testIn(outside, handMade(entries))).toMatchObject(refused('made.tar.gz'))
      expect(fs.readdirSync(outside.path)).toEqual(['mine'])
      expect(outside.read('mine')).toBe('mine')
    }
  })
})

describe('several runs', () => {
  withCmake('cannot replace a build while its tests run', async () => {
    const wait = 'touch ../started; until test -e ../go; do sleep 0.05; done'
    const folder = configured('add_test(NAME t COMMAND sh ../wait.sh)', { 'wait.sh': wait })
    const archive = await packed(folder)
    const running = testIn(folder, archive)
    while (!folder.has('started')) await pause(20)
    const second = Replacement.begin(folder.at('build'))
    folder.write({ go: '' })
    expect(await running).toMatchObject({ status: 0 })
    expect(second.reason).toMatch(/another run is using it/)
  })

  withCmake('clear away what a killed run left', async () => {
    const folder = configured()
    const deadProcess = folder.must('sh', ['-c', 'echo $$']).trim()
    const left = `.build.cmake-rig@${os.hostname()}@${deadProcess}@abcdef`
    folder.write({ [`${left}/next/half`]: '' })
    expect(await testIn(folder, await packed(folder))).toMatchObject({ status: 0 })
    expect(folder.has(left)).toBe(false)
  })

  withCmake("keep each other's reports", async () => {
    const folder = configured('add_test(NAME a COMMAND true)\nadd_test(NAME b COMMAND true)')
    const archive = await packed(folder)
    for (const shard of ['1/2', '2/2']) await testIn(folder, archive, '--shard', shard)
    expect(await folder.report('report')).toMatchObject({ status: 0 })
  })

  withCmake('rerun only what failed, from a report that is all there is in build-dir', async () => {
    const folder = configured(`add_test(NAME a COMMAND sh -c "echo a >> ../ran")
add_test(NAME b COMMAND test -e ../mended)`)
    folder.write({ '.git/info/exclude': 'ran\nmended\n' })
    const archive = await packed(folder)
    const args = ['--junit-file', 'build/out/r.xml', '--rerun-failed']
    expect(await testIn(folder, archive, ...args)).toMatchObject({ status: 1 })
    const report = folder.read('build/out/r.xml')
    folder.remove('build').write({ 'build/out/r.xml': report, mended: '' })
    expect(await testIn(folder, archive, ...args)).toMatchObject({ status: 0 })
    expect(folder.read('ran')).toBe('a\n')
  })
})

describe('the action', () => {
  withCmake.each(['pack', 'env, pack'])('packs with tasks: %s, and tests', async (tasks) => {
    const builder = configured()
    const inputs = { archive: new Folder().at('a'), 'gpu-vendor': 'none' }
    expect(await runAction(builder, { tasks, ...inputs })).toMatchObject({ status: 0 })
    const runner = cloneOf(builder)
    expect(await runAction(runner, { tasks: 'test', ...inputs })).toMatchObject({
      status: 0,
      outputs: { 'junit-file': runner.at('build/junit/shard-1-of-1.xml') },
    })
  })

  test.each([
    ['pack', /pack needs archive/],
    ['pack, test', /separate steps/],
  ])('refuses tasks: %s without an archive', async (tasks, message) => {
    const { errors } = await runAction(new Folder(), { tasks })
    expect(errors).toMatchObject([{ message: expect.stringMatching(message) }])
  })
})
