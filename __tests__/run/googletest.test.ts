// `batch` and `split`, with real GoogleTest programs.
import fs from 'node:fs'
import { beforeAll, describe, expect } from '@jest/globals'
import { inBatches } from '../../src/run/schedule/batches.js'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import { addTest, numbered, probe, rules, Suite } from '../support/suites.js'

const hasGoogleTest = fs.existsSync('/usr/include/gtest/gtest.h')
const test = needing('ctest', 'c++', ['GoogleTest', hasGoogleTest])
const BATCH = ['--gpus-per-test', '1', '--batch', '100']

// Each process, and each case of Many, adds a line to a file.
const CODE = String.raw`#include <gtest/gtest.h>
#include <fstream>
#include <unistd.h>
static void note(const char* file, const std::string& text) { std::ofstream(file, std::ios::app) << text + "\n"; }
struct Start : testing::Environment {
  void SetUp() override { note("processes", "1"); if (getenv("SLOW_START")) usleep(300000); }
};
static auto* start = testing::AddGlobalTestEnvironment(new Start);
struct Many : testing::TestWithParam<int> {};
TEST_P(Many, Runs) {
  note("cases", std::to_string(GetParam()));
  printf("output of %d.", GetParam());
  if (getenv("SLOW_CASES")) usleep(25000);
  const char* bad = getenv("BAD");
  if (bad && GetParam() == 37) { if (*bad == 'c') abort(); if (*bad == 'x') atexit([] { _exit(3); }); else FAIL(); }
}
INSTANTIATE_TEST_SUITE_P(All, Many, testing::Range(0, 100));
template <class T> struct Typed : testing::Test {};
using Kinds = testing::Types<int, double>;
TYPED_TEST_SUITE(Typed, Kinds);
TYPED_TEST(Typed, IsSmall) { EXPECT_EQ(sizeof(TypeParam), 4u); }
struct BadSetUp : testing::Test { static void SetUpTestSuite() { FAIL(); } };
TEST_F(BadSetUp, Runs) {}
struct SkippedSetUp : testing::Test { static void SetUpTestSuite() { GTEST_SKIP(); } };
TEST_F(SkippedSetUp, Runs) {}
struct LoudSetUp : testing::Test { static void SetUpTestSuite() { puts("forbidden"); } };
TEST_F(LoudSetUp, Runs) {}
static bool spoilt;
TEST(OddDeathTest, Dies) { EXPECT_DEATH(abort(), ""); }
TEST(OddDeathTest, Lives) { EXPECT_DEATH(, ""); }
TEST(Odd, Passes) {}
TEST(Odd, Skips) { GTEST_SKIP(); }
TEST(Odd, Crashes) { abort(); }
TEST(Odd, Hangs) { pause(); }
TEST(Odd, Spoils) { spoilt = true; }
TEST(Odd, IsSpoilt) { EXPECT_FALSE(spoilt); }
TEST(Odd, FailsAtExit) { atexit([] { _exit(3); }); }
TEST(Odd, Leaves) { _exit(0); }
TEST(Odd, SaysTheWord) { puts("forbidden"); }
TEST(Odd, Slow) { usleep(400000); }`

const MANY = numbered('All/Many.Runs/', 100)
const ODD = [...CODE.matchAll(/^TEST(?:_F)?\((\w+), (\w+)\)/gm)].map(
  ([, suite, name]) => `${suite}.${name}`,
)
const SKIPS = { SKIP_REGULAR_EXPRESSION: String.raw`\[  SKIPPED \]` }

let program
beforeAll(() => {
  if (!hasGoogleTest) return
  const folder = new Folder({ 'cases.cpp': CODE })
  folder.must('c++', ['cases.cpp', '-o', 'cases', '-lgtest_main', '-lgtest', '-pthread'])
  program = folder.at('cases')
})

/** The tests as gtest_discover_tests writes them. */
const cases = (names, properties = {}) =>
  names
    .map((name) => addTest(name, [program, `--gtest_filter=${name}`], { ...SKIPS, ...properties }))
    .join('')

function takeLines(suite, file) {
  const lines = suite.read(`build/${file}`).split('\n').filter(Boolean)
  suite.remove(`build/${file}`)
  return lines
}

describe('in a batch', () => {
  test.each([
    ['cases of every kind', [...ODD, 'Typed/0.IsSmall', 'Typed/1.IsSmall', 'No.Such']],
    [
      'cases whose process ends well',
      ['Odd.Passes', 'Odd.Skips', 'SkippedSetUp.Runs', 'Odd.SaysTheWord', 'OddDeathTest.Dies'],
    ],
  ])("%s get CTest's verdicts", async (_, names) => {
    const suite = new Suite(cases(names, { TIMEOUT: 2, FAIL_REGULAR_EXPRESSION: 'forbidden' }), {
      gpus: 2,
    })
    const { verdicts } = suite.underPlainCTest('-j4')
    await suite.test('--batch', '100')
    expect(await suite.verdicts()).toEqual(verdicts)
  })

  test('a case that would run into its timeout alone does not pass', async () => {
    const suite = new Suite(
      cases(['Odd.Passes', 'Odd.Slow'], { TIMEOUT: 0.6, ENVIRONMENT: 'SLOW_START=1' }),
    )
    await suite.test('--batch', '100')
    expect(await suite.verdicts()).toContain('failed Odd.Slow')
  })

  test("a failure is shown without GoogleTest's frame", async () => {
    const [{ message }] = (await new Suite(cases(['Typed/1.IsSmall'])).test('--batch', '9')).errors
    expect(message).toContain('sizeof(TypeParam)')
    expect(message).not.toMatch(/Global test environment|FAILED TEST/)
  })

  test('time-limit names the case that hung', async () => {
    const suite = new Suite(cases(['Odd.Passes', 'Odd.Hangs']))
    const { errors } = await suite.test('--batch', '100', '--time-limit', '2')
    expect(errors.map(({ message }) => message).join()).toMatch(/Odd\.Hangs/)
    expect(await suite.verdicts()).not.toContain('passed Odd.Hangs')
  })

  test('every place is filled, and each case keeps its output and its fixture', async () => {
    const tests = [
      probe('setup', '', { FIXTURES_SETUP: 'f' }),
      cases(MANY, { FIXTURES_REQUIRED: 'f' }),
      probe('cleanup', '[ $(wc -l < cases) = 100 ]', { FIXTURES_CLEANUP: 'f' }),
    ]
    const suite = new Suite(tests, { gpus: 2 })
    expect(await suite.test('--gpus-per-test', '0.5', '--batch', '100')).toMatchObject({
      status: 0,
      diagnostics: [],
    })
    expect(takeLines(suite, 'processes')).toHaveLength(6)
    const { output } = (await suite.results()).find(({ name }) => name === 'All/Many.Runs/7')
    expect(output.match(/output of \d+/g)).toEqual(['output of 7'])
  })

  test.each([
    ['fails', 3],
    ['crashes', 4],
    ['x at exit', 15],
  ])('one case among 100 that %s costs at most %d processes', async (bad, most) => {
    const suite = new Suite(cases(MANY, { ENVIRONMENT: `BAD=${bad}` }), { gpus: 1 })
    expect((await suite.test(...BATCH)).errors).toMatchObject([{ test: 'All/Many.Runs/37' }])
    expect(takeLines(suite, 'processes').length).toBeLessThanOrEqual(most)
    await suite.test(...BATCH, '--rerun-failed', '--retries', '1')
    expect(takeLines(suite, 'cases')).toEqual(expect.arrayContaining(['37']))
    expect(takeLines(suite, 'processes')).toHaveLength(2)
  })

  test("the sanitizer's error is traced to its case", async () => {
    const script = `log=$6; shift 6; case $2 in */5 | */5:*) n=1 ;; *) n=0 ;; esac; echo "========= ERROR SUMMARY: $n errors" > $log; exec "$@"`
    const files = {
      'cuda/bin/compute-sanitizer': `#!/bin/sh\n${script}`,
      'cuda/bin/nvcc': '#!/bin/sh\necho "release 13.0, V13.0.1"',
      'cuda/include/cuda_runtime.h': '',
      'cuda/lib64/libcudart.so': '',
    }
    const suite = new Suite(cases(MANY.slice(0, 10)), { gpus: 1, files })
    suite.env.CUDA_HOME = suite.at('cuda')
    expect((await suite.test(...BATCH, '--sanitizer', 'memcheck')).errors).toMatchObject([
      { test: 'All/Many.Runs/5' },
    ])
  })

  test('no filter is longer than the system allows', () => {
    const jobs = numbered('Long'.repeat(100), 2000).map((name) => ({
      test: { command: ['x', `--gtest_filter=${name}`], properties: {} },
      planned: { need: 1 },
      after: [],
    }))
    const batches = inBatches(jobs, { size: 5000, placesFor: () => 1 })
    expect(Math.max(...batches.map((batch) => batch.cases.length)) * 405).toBeLessThan(128 * 1024)
    expect(batches.flatMap((batch) => batch.cases)).toHaveLength(2000)
  })

  test('nothing to batch is a warning', async () =>
    expect(await new Suite(probe('a')).test(...BATCH.slice(2))).toMatchObject({
      status: 0,
      codes: ['unused-rule'],
    }))
})

describe('a split program', () => {
  const whole = (properties) => addTest('whole', [program, '--gtest_filter=All/*'], properties)
  const files = rules({ name: '^whole$', gpus: 1, split: 4 })

  test('runs each case once across shards, and report needs every part', async () => {
    const suite = new Suite(whole(), { gpus: 2, files })
    await suite.test('--shard', '1/2')
    expect((await suite.report('report')).status).toBe(1)
    await suite.test('--shard', '2/2')
    expect(takeLines(suite, 'cases').sort()).toEqual(numbered('', 100).sort())
    expect((await suite.rig('report')).stdout).toContain('4 passed')
  })

  test("is waited for in all its parts, and splits the job's own shard", async () => {
    const suite = new Suite(
      [whole(), probe('later', '[ $(wc -l < cases) = 50 ]', { DEPENDS: 'whole' })],
      { gpus: 2, files },
    )
    Object.assign(suite.env, { GTEST_TOTAL_SHARDS: '2', GTEST_SHARD_INDEX: '1' })
    expect((await suite.test('--gpus-per-test', '1')).status).toBe(0)
    expect(takeLines(suite, 'cases').every((each) => each % 2 === 1)).toBe(true)
  })

  test('names the part that fails, with a command that repeats it', async () => {
    const { errors } = await new Suite(whole({ ENVIRONMENT: 'BAD=fails' }), {
      gpus: 2,
      files,
    }).test()
    expect(errors).toMatchObject([
      { test: 'whole (part 2 of 4)', message: expect.stringContaining('GTEST_SHARD_INDEX=1') },
    ])
  })

  test('fails if it ignores the variables', async () => {
    const { status, errors } = await new Suite(probe('whole'), { gpus: 2, files }).test()
    expect(status).toBe(1)
    expect(errors[0].message).toContain('Remove split')
  })
})

test('the summary names the option that would save time, and is silent once it is set', async () => {
  const summary = async (suite, ...args) => (await suite.rig('test', ...args)).stdout
  const small = new Suite(cases(MANY.slice(0, 6), { ENVIRONMENT: 'SLOW_START=1' }), { gpus: 1 })
  expect(await summary(small)).toMatch(/Setting batch to 100 would save about/)
  expect(await summary(small, '--batch', '100')).not.toContain('would save')
  const large = new Suite(
    addTest('whole', [program, '--gtest_filter=All/*'], { ENVIRONMENT: 'SLOW_CASES=1' }),
    { gpus: 4 },
  )
  expect(await summary(large)).toContain('"gpus: 1, split: 4" would save about')
  expect(await summary(large.write(rules({ name: 'whole', gpus: 1, split: 4 })))).not.toContain(
    'would save',
  )
})
