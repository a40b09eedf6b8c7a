// Projects that use real test frameworks, MPI and generators.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { readTimings, secondsIn } from '../../src/run/results/timings.js'
import { parseListing } from '../../src/run/suite/listing.js'
import { CLI, needing, tool } from '../support/programs.js'
import { gpusOf, highestLoad, Suite } from '../support/suites.js'

const header = (name) => [name, fs.existsSync(`/usr/include/${name}`)]

function project(languages, code, { files, ...options } = {}) {
  const top = `cmake_minimum_required(VERSION 3.20)\nproject(p ${languages})\nenable_testing()\n`
  return new Suite('', { gpus: 2, ...options, files: { 'CMakeLists.txt': top + code, ...files } })
}

async function testsWithoutTime(suite, report) {
  const { timings } = await readTimings(suite.path, [report], undefined)
  const tests = parseListing(suite.must('ctest', ['--test-dir', 'build', '--show-only=json-v1']))
  return tests.filter((test) => secondsIn(timings, test) === undefined).map(({ name }) => name)
}

function built(suite, ...args) {
  suite.must('cmake', ['--build', 'build', ...args])
  return suite
}

needing(
  tool('cmake-4', 'cmake'),
  'c++',
  header('gtest/gtest.h'),
)('GoogleTest: shards that start together on one build find every test', async () => {
  const code = `find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(cases cases.cpp)
target_link_libraries(cases GTest::gtest_main)
gtest_discover_tests(cases TEST_PREFIX early.)
gtest_discover_tests(cases TEST_PREFIX late. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)`
  const cases = `#include <gtest/gtest.h>
TEST(Plain, Fails) { FAIL(); }
TEST(Plain, Skips) { GTEST_SKIP(); }
TEST(Plain, DISABLED_Off) {}
struct Many : testing::TestWithParam<int> {};
TEST_P(Many, HasAGpu) { ASSERT_NE(getenv("CUDA_VISIBLE_DEVICES"), nullptr); }
INSTANTIATE_TEST_SUITE_P(All, Many, testing::Range(0, 20));`
  const options = { version: 'cmake-4', files: { 'cases.cpp': cases } }
  const suite = built(project('CXX', code, options).configure())
  const start = (shard) =>
    suite.start(process.execPath, [CLI, 'test', '--gpus-per-test=0.5', `--shard=${shard}`])
  await Promise.all(['1/3', '2/3', '3/3'].map(start))

  const { errors } = await suite.report('report', '--junit-file', 'all.xml')
  expect(errors.map(({ test, file, line }) => `${test} ${file}:${line}`).sort()).toEqual([
    'early.Plain.Fails cases.cpp:2',
    'late.Plain.Fails cases.cpp:2',
  ])
  suite.env.CUDA_VISIBLE_DEVICES = '0'
  const { verdicts } = suite.underPlainCTest()
  expect(verdicts.length).toBe(46)
  expect(await suite.verdicts('all.xml')).toEqual(verdicts)
})

needing(
  'cmake',
  'c++',
  header('catch2/catch.hpp'),
)('Catch2: names may be sentences', async () => {
  const code = `find_package(Catch2 REQUIRED)
include(Catch)
add_executable(cases cases.cpp)
catch_discover_tests(cases)`
  const cases = `#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
TEST_CASE("adds 1, 2 and \\"3\\"") { CHECK(true); }
TEST_CASE("reads a[0] for $5") { CHECK(true); }
TEST_CASE("is wrong, sadly") { CHECK(1 == 2); }
TEST_CASE("has parts") { SECTION("one") { CHECK(true); } SECTION("two") { CHECK(true); } }`
  const suite = built(project('CXX', code, { files: { 'cases.cpp': cases } }).configure())
  const { errors } = await suite.test('--gpus-per-test', '1')
  expect(errors).toMatchObject([
    {
      test: 'is wrong, sadly',
      file: 'cases.cpp',
      line: 5,
      message: expect.stringContaining('1 == 2'),
    },
  ])
  const { verdicts } = suite.underPlainCTest()
  expect(verdicts).toHaveLength(4)
  expect(await suite.verdicts()).toEqual(verdicts)
  suite.run('build/cases', ['--reporter', 'junit', '--out', 'own.xml'])
  expect(await testsWithoutTime(suite, 'own.xml')).toEqual([])
})

needing('cmake', 'mpiexec')(
  'Open MPI: the ranks of a test see its GPUs and no others',
  async () => {
    const code = `foreach(name a b)
  add_test(NAME \${name} COMMAND mpiexec --oversubscribe
    -n 1 probe \${name}0 "meet 4" : -n 1 probe \${name}1 "meet 4")
  set_tests_properties(\${name} PROPERTIES PROCESSORS 2 ENVIRONMENT TMPDIR=\${CMAKE_BINARY_DIR}/\${name})
  file(MAKE_DIRECTORY \${CMAKE_BINARY_DIR}/\${name})
endforeach()`
    const suite = project('NONE', code, { gpus: 4 }).configure()
    Object.assign(suite.env, { OMPI_ALLOW_RUN_AS_ROOT: '1', OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1' })
    const { status, seen, starts } = await suite.test('--gpus-per-test', '2')
    expect(status).toBe(0)
    expect(seen.a0.cuda).toEqual(seen.a1.cuda)
    expect(seen.b0.cuda).toEqual(seen.b1.cuda)
    expect(gpusOf(seen.a0, 4).length).toBe(2)
    expect(highestLoad(starts, 4, () => 0.5)).toBe(1)
  },
)

needing(
  'cmake',
  'cc',
  'ninja',
)('Ninja Multi-Config: the built configuration is tested', async () => {
  const code = 'add_executable(app app.c)\nadd_test(NAME app COMMAND app)'
  const source = 'int main(void) {\n#ifdef NDEBUG\nreturn 0;\n#endif\nreturn 1;\n}\n'
  const suite = project('C', code, { files: { 'app.c': source } })
  const run = (...args) => suite.test('--gpus-per-test', '1', ...args)
  built(suite.configure('-G', 'Ninja Multi-Config'), '--config', 'Release')
  expect((await run()).status).toBe(0)
  built(suite, '--config', 'Debug')
  expect((await run()).errors).toMatchObject([{ message: expect.stringContaining('"-C Debug"') }])
  expect((await run('--ctest-args=-C Debug')).codes).toEqual(['test-failed'])
  expect((await run('--ctest-args=-C Typo')).errors).toMatchObject([
    { message: expect.stringContaining('1 test cannot run in the configuration "Typo"') },
  ])
  await run('--ctest-args=-C Release')
  expect((await run('--ctest-args=-C Debug', '--rerun-failed')).status).toBe(1)
})

needing(
  'cmake',
  'c++',
  header('gtest/gtest.h'),
)(
  'GoogleTest: names with addresses stay the same test, and a failure is at its assertion',
  async () => {
    const code = `find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(cases cases.cpp)
target_link_libraries(cases GTest::gtest_main)
gtest_discover_tests(cases DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)`
    const cases = `#include <gtest/gtest.h>
static int a, b;
struct Holder { int* pointer; };
struct Pointers : testing::TestWithParam<int*> {};
TEST_P(Pointers, Run) {}
INSTANTIATE_TEST_SUITE_P(All, Pointers, testing::Values(&a, &b));
struct Objects : testing::TestWithParam<Holder> {};
TEST_P(Objects, Run) {}
INSTANTIATE_TEST_SUITE_P(All, Objects, testing::Values(Holder{&a}, Holder{&b}));
TEST(Sums, Fail) {
  EXPECT_EQ(1, 2);
}`
    const suite = built(project('CXX', code, { files: { 'cases.cpp': cases } }).configure())
    for (const shard of ['1/2', '2/2']) {
      await suite.test('--shard', shard)
      suite.must('sh', ['-c', 'rm build/*_tests.cmake'])
    }
    expect((await suite.report('report')).errors).toMatchObject([
      { test: 'Sums.Fail', file: 'cases.cpp', line: 11 },
    ])
    suite.run('build/cases', ['--gtest_output=xml:own.xml'])
    expect(await testsWithoutTime(suite, 'own.xml')).toEqual([])
    expect(await testsWithoutTime(suite, 'build/junit')).toEqual([])
  },
)

needing(tool('cmake-4', 'cmake'))(
  'discover_tests: its tests get GPUs, and the arguments after --',
  async () => {
    const code = `discover_tests(COMMAND \${CMAKE_SOURCE_DIR}/cases DISCOVERY_ARGS list
  DISCOVERY_MATCH "^(.+)$" TEST_NAME "\\\\1" TEST_ARGS "\\\\1")`
    const files = {
      cases: '#!/bin/sh\n[ $1 = list ] && exec printf "%s\\n" a b\nexec probe "$*" "meet 2"\n',
    }
    const suite = project('NONE', code, { version: 'cmake-4', files }).configure()
    const { starts } = await suite.test('--gpus-per-test', '1', '--ctest-args=-- -R fast')
    expect(starts.map(({ name, cuda }) => `${name} on ${cuda}`).sort()).toEqual([
      'a -R fast on 0',
      'b -R fast on 1',
    ])
  },
)

needing('cmake')(
  'tests that are enabled only in subfolders are found, by test and by pack',
  async () => {
    const inner = (name) => `enable_testing()\nadd_test(NAME ${name} COMMAND probe ${name})\n`
    const files = {
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\nadd_subdirectory(a)\nadd_subdirectory(deep/b)\nadd_subdirectory(other _deps/other-build)\n',
      'a/CMakeLists.txt': inner('a'),
      'deep/b/CMakeLists.txt': inner('b'),
      'other/CMakeLists.txt': inner('downloaded'),
    }
    const suite = new Suite('', { files }).configure()
    expect((await suite.test()).ran).toEqual(['a', 'b'])
    await suite.rig('pack', '--archive', 'build.tar.gz')
    expect((await suite.remove('build').test('--archive', 'build.tar.gz')).ran).toEqual(['a', 'b'])
  },
)
