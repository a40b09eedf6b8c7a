// Building once, and what the result job makes of what goes wrong.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect } from '@jest/globals'
import { load } from 'js-yaml'
import { actTest as test, Caller, RIG } from '../support/act.js'
import { Folder } from '../support/folder.js'
import { needing, ROOT } from '../support/programs.js'

// The glob would find the C++ examples in cmake-rig's own checkout, for which no compiler is enabled.
const PROJECT = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(p C)
enable_testing()
file(GLOB_RECURSE strangers *.cpp *.cu)
if(strangers)
  message(FATAL_ERROR "Found \${strangers}")
endif()
add_library(k SHARED k.c)
add_executable(t t.c)
target_link_libraries(t k)
foreach(name a b c d)
  add_test(NAME \${name} COMMAND \${CMAKE_SOURCE_DIR}/case \${name} $<TARGET_FILE:t>)
endforeach()
`,
  'k.c': 'int k(void) { return 0; }\n',
  't.c': 'int k(void);\nint main(void) { return k(); }\n',
  // A test fails once for each file that names it in the hub.
  case: '#!/bin/sh\necho "$1 $PWD" >> "$HUB/ran"\nif [ -e "$HUB/fails-$1" ]; then rm "$HUB/fails-$1"; exit 1; fi\nexec "$2"\n',
}
const SPY = '#!/bin/sh\necho "$CMAKE_RIG_JOB $GITHUB_WORKSPACE" >> "$HUB/compiled"\nexec "$@"\n'

function project(files = {}) {
  const caller = new Caller(new Folder(PROJECT))
  caller.hub.write({ spy: SPY, ran: '', compiled: '', ...files })
  return caller
}

function taken({ hub }, name) {
  const lines = hub.read(name).split('\n').filter(Boolean)
  hub.write({ [name]: '' })
  return lines.map((line) => line.split(' '))
}

const namesRun = (caller) =>
  taken(caller, 'ran')
    .map(([name]) => name)
    .sort()
    .join('')

function buildOnce({ hub }, settings = {}) {
  const runner = {
    name: 'hopper',
    'runs-on': 'gpu-a',
    'build-on': 'ubuntu-latest',
    shards: 2,
    env: { CMAKE_C_COMPILER_LAUNCHER: hub.at('spy') },
  }
  return { runners: JSON.stringify([{ ...runner, ...settings }]) }
}

describe('under act', () => {
  test('build-on compiles once, the shards test elsewhere, and a flaky test is named', () => {
    const caller = project({ 'fails-c': '' })
    const setup = '[ "$SETUP_SECRET" = "open sesame" ]'
    const { results, verdict } = caller.call({
      ...buildOnce(caller, { setup }),
      setup: 'false',
      retries: 1,
    })
    expect(results).toEqual([
      'build success',
      'check success',
      'result success',
      'test success',
      'test success',
    ])
    const [compiled, ran] = [taken(caller, 'compiled'), taken(caller, 'ran')]
    expect(new Set(compiled.map(String)).size).toBe(1)
    const [[job, workspace]] = compiled
    expect(job).toBe('build')
    expect(ran.filter(([, folder]) => folder.startsWith(workspace))).toEqual([])
    expect(
      ran
        .map(([name]) => name)
        .sort()
        .join(''),
    ).toBe('abccd')
    expect(verdict).toMatch(/Flaky tests[^]*hopper +c +2/)
  })

  test('a failed test turns the result red, and a second attempt runs only that test', () => {
    const caller = project({ 'fails-b': '' })
    expect(caller.call(buildOnce(caller))).toMatchObject({
      status: 1,
      verdict: expect.stringContaining('hopper: b failed'),
    })
    expect(namesRun(caller)).toBe('abcd')
    caller.attempt = 2
    expect(caller.call(buildOnce(caller))).toMatchObject({
      status: 0,
      verdict: expect.stringContaining('4 passed'),
    })
    expect(namesRun(caller)).toBe('b')
  })

  test('a lost report turns the result red, although every job passed', () => {
    const caller = project({ loses: 'junit-1-2-' })
    expect(caller.call({ runners: '["gpu-a"]', shards: 2 })).toMatchObject({
      results: ['check success', 'result failure', 'test success', 'test success'],
      verdict: expect.stringContaining('no report of shard 2'),
    })
  })

  test('timings that only one shard has turn the result red', () => {
    const stale =
      '<testsuite><testcase name="d" time="99"/><testcase name="a" time="1"/><testcase name="b" time="1"/></testsuite>'
    const caller = project({ 'runner-1-stale.xml': stale })
    const setup = 'if mkdir "$HUB/first"; then cp "$HUB"/*.xml "$CMAKE_RIG_FOLDER/timings"; fi'
    expect(caller.call({ runners: '["gpu-a"]', shards: 2, setup })).toMatchObject({
      results: ['check success', 'result failure', 'test success', 'test success'],
      verdict: expect.stringContaining('different splits'),
    })
  })

  test('an optional runner may fail', () => {
    const runners = JSON.stringify(['gpu-a', { 'runs-on': 'gpu-b', optional: true, 'min-gpus': 8 }])
    const { results, verdict } = project().call({ runners })
    expect(results).toEqual(expect.arrayContaining(['result success']))
    expect(verdict).toMatch(/gpu-b +failed \(optional\)/)
  })

  test('a host without artifacts builds in each shard, says so, and still fails for a failed test', () => {
    const caller = project({ refuses: '.', 'fails-a': '' })
    caller.server = 'https://git.example.invalid'
    expect(caller.call(buildOnce(caller))).toMatchObject({
      results: expect.arrayContaining(['check success', 'result failure', 'test failure']),
      verdict: expect.stringContaining('cannot store artifacts'),
    })
    expect(caller.call(buildOnce(caller)).status).toBe(0)
  })

  test('full storage is named, and does not move the build to the GPU runners', () => {
    const caller = project({ refuses: '.' })
    expect(caller.call(buildOnce(caller))).toMatchObject({
      results: ['check failure', 'result failure'],
      log: expect.stringContaining('storage for artifacts is full'),
    })
    caller.hub.write({ refuses: '-build-1$' })
    expect(caller.call(buildOnce(caller, { shards: 1 }))).toMatchObject({
      results: ['build failure', 'check success', 'result failure', 'test failure'],
      log: expect.stringContaining('has not handed over a build'),
    })
    expect(taken(caller, 'compiled').map(([job]) => job)).not.toContain('test')
  })

  needing('ccache', ['act', test === needing()])('compiler-cache serves the second run', () => {
    const caller = project()
    // A runner has the same workspace in each run, but act has not.
    const sources = caller.repository.path
    const build = `ccache --zero-stats; cmake -S ${sources} -B build; cmake --build build; ccache --print-stats`
    const hits = () =>
      Number(
        /^direct_cache_hit\s+(\d+)/m.exec(
          caller.call({ runners: '["gpu-a"]', 'compiler-cache': true, build }).log,
        )[1],
      )
    expect(hits()).toBe(0)
    expect(hits()).toBeGreaterThanOrEqual(2)
  })

  test("the manual's plain matrix workflow runs every test, and its last job fails for a lost shard", () => {
    const page = fs.readFileSync(path.join(ROOT, 'docs/workflow.md'), 'utf8')
    const text = /^# \.github\/workflows\/matrix\.yml\n[^`]+/m
      .exec(page)[0]
      .replaceAll('OWNER', 'acme')
      .replace(
        /actions\/[\w-]+(?=@)@v\d+/g,
        (uses) => new RegExp(`${uses.split('@')[0]}@\\w+`).exec(RIG)[0],
      )
      .replace('min-gpus: 1', 'gpu-vendor: none')
    const caller = project()
    expect(caller.run(load(text).jobs).status).toBe(0)
    expect(namesRun(caller)).toBe('abcd')
    caller.hub.write({ loses: 'junit-2' })
    expect(caller.run(load(text).jobs).results).toContain('result failure')
  })
})
