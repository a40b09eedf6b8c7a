// `batch` and `split` beside CTest's two ways to run a GoogleTest program. The cases sleep, and so
// does each process as it starts, in place of making a CUDA context. It needs GoogleTest.
import { GPUS, shell, standInGpus } from './gpu-time.js'
import { commandLine, newFolder, once, printHeader, printRow } from './measure.js'

const [CASES, START_UP_MS] = [1000, 200]

const PROGRAM = `#include <gtest/gtest.h>
#include <unistd.h>
struct Start : testing::Environment { void SetUp() override { usleep(${1000 * START_UP_MS}); } };
static auto* start = testing::AddGlobalTestEnvironment(new Start);
struct Small : testing::TestWithParam<int> {};
TEST_P(Small, Sleeps) { usleep(1000 * (1 + GetParam() * 7919 % 37)); }
INSTANTIATE_TEST_SUITE_P(All, Small, testing::Range(0, ${CASES}));
`

const PROJECT = `cmake_minimum_required(VERSION 3.20)
project(bench CXX)
enable_testing()
find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(cases cases.cpp)
target_link_libraries(cases GTest::gtest_main)
gtest_discover_tests(cases)
add_test(NAME whole COMMAND cases)
`

export function benchGoogleTest(): void {
  const cwd = newFolder({
    'CMakeLists.txt': PROJECT,
    'cases.cpp': PROGRAM,
    'cmake-rig.yml': `test-gpus: [{ name: whole, gpus: 1, split: ${GPUS} }]\n`,
  })
  once(shell(cwd, 'cmake -B build; cmake --build build'))
  const ctest = (flags: string): number => once(shell(cwd, `ctest --test-dir build ${flags}`))
  const rig = (flags: Record<string, string>): number =>
    once({ ...commandLine(cwd, 'test', { 'gpus-per-test': '1', ...flags }), env: standInGpus() })

  const peers = {
    'CTest, the program as one test': ctest('-R whole'),
    [`CTest, a test for each case, ${GPUS} at a time`]: ctest(`-E whole -j ${GPUS}`),
  }
  const ours = {
    'cmake-rig, `batch: 100`': rig({ batch: '100', 'ctest-args': '-E whole' }),
    [`cmake-rig, \`split: ${GPUS}\``]: rig({ 'ctest-args': '-R whole' }),
  }
  const best = Math.min(...Object.values(peers))
  printHeader(`${CASES} GoogleTest cases on ${GPUS} GPUs`, [
    'Run by',
    'ms',
    "Part of CTest's better way",
  ])
  for (const [label, time] of Object.entries({ ...peers, ...ours })) {
    printRow([label, time, (time / best).toFixed(2)])
  }
}
