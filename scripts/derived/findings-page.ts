import { CODES, type Code } from '../../src/diagnostics/diagnostic.js'
import { play, type Scene } from './scene.js'
import { answerAsNvidiaSmi } from '../stand-in-gpus.js'

interface Entry extends Partial<Scene> {
  meaning: string
}

const ONE_TEST = 'plain name,command,timeout add,test_add,60; cmake-rig generate'
const ONE_GPU = `program nvidia-smi '${answerAsNvidiaSmi(1)}'`
const STOPS = 'Generate stops.'
const REPAIRS = 'Generate repairs it.'
const REPAIRS_IF_KNOWN = 'Generate repairs it, unless [both sides may have changed](editing.md).'

const ENTRIES: Record<Code, Entry> = {
  'bad-usage': {
    meaning: 'A wrong input, flag, typed option or edit.',
    command: 'cmake-rig check --dialect padle',
  },
  'bad-config': {
    meaning: 'A fault in `cmake-rig.yml`.',
    setup: "echo 'exlude: [old]' > cmake-rig.yml",
  },
  'bad-base': {
    meaning:
      'The base commit cannot be read. It is an error with `only-new` or `base`, and otherwise a warning.',
    setup: `${ONE_TEST}; git init; echo sum,test_sum, >> testslist.csv`,
    command: 'cmake-rig check --only-new --base v9',
  },
  'nothing-to-check': {
    meaning:
      'No table or manifest was found. It is only a warning in an action step that gives neither `tasks` nor `paths`.',
  },
  'write-failed': {
    meaning: 'A file cannot be written, and so none is.',
    setup: 'plain name,command $(seq -f "t%g,true" 200)',
    command: '(ulimit -f 1; cmake-rig generate)',
  },
  'bad-table': {
    meaning: `The encoding, the header, the quoting, the number of cells, a size limit, a merge conflict or a link. ${STOPS}`,
    setup: 'plain name,command,envs add,test_add,DEVICES=0,1',
  },
  'bad-cell': {
    meaning: `A value that its column does not allow. ${STOPS}`,
    setup: 'plain name,command,timeout add,test_add,2m',
  },
  'bad-rule': {
    meaning: `A fault in a manifest. ${STOPS}`,
    setup: "printf 'rules:\\n  - set: { name: ROOT, valeu: out }\\n' > models.rules.yml",
  },
  'missing-file': {
    meaning: `The file of a Paddle test, or a row's launcher, does not exist. ${STOPS}`,
    setup: 'paddle test_alreduce,,,,DIST,,,,,; touch test_allreduce.py',
  },
  'duplicate-test': {
    meaning: `One name twice with the same conditions and overlapping os and arch, or in a kept block too. ${STOPS}`,
    setup: 'plain name,command add,test_add add,test_sum',
  },
  'ports-exhausted': {
    meaning: `The pool has no free range that wide. ${STOPS}`,
    setup: 'plain name,command,num_port ring,test_ring,2000',
  },
  'bad-cmake': {
    meaning: `An output that does not parse, passes a limit, is not UTF-8, is a link, or has a merge conflict that needs a person. ${STOPS}`,
    setup: `${ONE_TEST}; echo 'if(SLOW)' >> testslist.cmake`,
  },
  'hand-written': {
    meaning:
      'A block that no row or rule can produce, or a file that does not say it is generated. Generate stops until `import` or `force`.',
    setup: `${ONE_TEST}; echo 'message(STATUS hello)' >> testslist.cmake`,
  },
  'output-edited': {
    meaning:
      'Since they last agreed, a block was changed, moved or removed, and its row was not. Generate stops until `import` or `force`.',
    setup: `${ONE_TEST}; commit; sed -i.old s/60/300/ testslist.cmake`,
  },
  'test-not-in-table': {
    meaning:
      'A block has no row or rule. Generate removes it if the row was deleted or is a comment, and otherwise stops until `import` or `prune`.',
    setup: `${ONE_TEST}; echo 'add_test(NAME sum COMMAND test_sum)' >> testslist.cmake`,
  },
  'test-not-generated': {
    meaning: `A row or rule has no block. ${REPAIRS_IF_KNOWN}`,
    setup: `${ONE_TEST}; echo sum,test_sum, >> testslist.csv`,
  },
  'test-differs': {
    meaning: `A block says something other than its row or rule. ${REPAIRS_IF_KNOWN}`,
    setup: `${ONE_TEST}; table name,command,timeout add,test_add,300`,
  },
  'port-overlap': {
    meaning: `A test's ports meet another's, or leave the pool. ${REPAIRS}`,
    setup:
      'plain name,command,num_port ring,a,2 tree,b,2; cmake-rig generate; table name,command,num_port ring,a,8 tree,b,2',
  },
  'stale-file': {
    meaning: `An output is missing, has conflict markers, or has the wrong order or sub-folders. ${REPAIRS}`,
    setup: 'plain name,command add,test_add',
  },
  'bad-environment': {
    meaning:
      'An inherited root that does not exist, or options that cannot hold. Nothing is exported.',
    command: 'CUDA_HOME=:/usr/local/cuda cmake-rig env',
  },
  'too-few-gpus': {
    meaning:
      '`min-gpus` is not met, or the runner has too few GPUs for every test that needs some.',
    command: 'cmake-rig env --min-gpus 2 --gpu-vendor nvidia',
  },
  'script-failed': {
    meaning:
      "The workflow's `setup`, `build` or `after-tests` has failed, or has reached `timeout-minutes`. Its output is above the message.",
    command: '',
  },
  'bad-archive': {
    meaning:
      'The archive is missing, damaged, of a newer format or of other sources, or `build-dir` may not be replaced. As a warning, it names tests that need the compiler, or changes that the archive lacks. As a notice, it says that a failed test was built at another path.',
    setup: 'echo text > build.tar.gz',
    command: 'cmake-rig test --archive build.tar.gz',
  },
  'bad-build': {
    meaning:
      'The build folder is missing or has no tests, or its tests cannot be run: they wait for each other in a cycle, or a pattern, a resource spec or a hook is at fault.',
    command: 'cmake-rig test',
  },
  'bad-report': {
    meaning:
      "A file is not a shard's JUnit report, or is of another commit. As a notice, it says why `rerun-failed` runs every test.",
    setup: "echo '<testsuite/>' > other.xml",
    command: 'cmake-rig report other.xml',
  },
  'not-tested': {
    meaning:
      "The reusable workflow has no verdict on the tests: the check or a job failed, or the code is a fork's. Only its `result` job has this finding.",
    command: '',
  },
  'tests-lost': {
    meaning:
      'Nothing proves that every test ran: a planned test has no result, a shard has no report, the shards split the tests differently or tested different sources, a test was skipped that another shard could have run, or the run was cancelled.',
    setup: 'table name,command a,true b,true; configure; cmake-rig test --shard 1/2',
    command: 'cmake-rig report build/junit',
  },
  'test-failed': {
    meaning:
      'A test failed. The finding is at the failed assertion, on its row, or where the project declares it. It has the end of the output, and a command that repeats the test.',
    setup: `table name,command "add,sh -c 'echo expected 4 but got 5; exit 1'"; configure`,
    command: 'cmake-rig test',
  },
  'test-flaky': {
    meaning: 'A warning: a test failed, and then passed when it was run again.',
    setup: `table name,command "add,sh -c 'test -e tried || ! touch tried'"; configure`,
    command: 'cmake-rig test --retries 1',
  },
  'test-skipped': {
    meaning: 'A warning: tests need more GPUs than the runner has, or every test was skipped.',
    setup: `${ONE_GPU}; table name,command,gpus add,true,1 ring,true,4; configure`,
    command: 'cmake-rig test',
  },
  'unused-rule': {
    meaning:
      'A warning: a rule of `test-gpus` matches no test. It is not given when `ctest-args` filters the tests. It is also given when `batch` finds nothing to batch.',
    setup: `table name,command add,true; configure; echo 'test-gpus: [{ label: DIST, gpus: 2 }]' > cmake-rig.yml`,
    command: 'cmake-rig test',
  },
  'bad-timings': {
    meaning:
      'A `timings` file is missing (a notice), or is not XML or will be overwritten by this run (a warning). The shards are split without it.',
    setup: 'table name,command add,true; configure',
    command: 'cmake-rig test --timings junit',
  },
  'probe-failed': {
    meaning:
      'A program that was asked about the machine failed, hung or printed nonsense. For a GPU driver that is an error, unless `gpu-archs` says that the machine only builds.',
    setup:
      "program nvidia-smi 'echo Failed to initialize NVML: Driver/library version mismatch; exit 18'",
    command: 'cmake-rig env --gpu-vendor nvidia',
  },
  'doubtful-environment': {
    meaning: 'A warning or a notice about something that the job has and that is left as it is.',
    command: 'LD_LIBRARY_PATH=/opt/cuda/lib64/stubs cmake-rig env',
  },
  'github-api': {
    meaning:
      'A warning: `comment`, `suggest` or `autofix` could not be done. It says what to grant or do, and never changes the verdict. As a notice, it names the files that autofix committed. Only the action has it.',
    command: '',
  },
  'gpu-faulty': {
    meaning:
      'A warning: tests fail on [one card](hosts.md#bad-and-busy-cards), and pass on others. It is an error if a GPU has gone during the run.',
    command: '',
  },
  'gpu-busy': {
    meaning: 'A warning: other programs hold more than half of the memory of a GPU.',
    command: '',
  },
  'not-sanitized': {
    meaning:
      'A warning: the [sanitizer](tests.md#the-sanitizer) did not check some tests. It is an error if it checked none, or is not installed.',
    command: '',
  },
  'overridden-cell': {
    meaning: 'A warning: a kept block always sets a property again, so a cell has no effect.',
    setup: `plain name,command,timeout ring,ring_test,60; cmake-rig generate; printf '# cmake-rig: keep\\nset_tests_properties(ring PROPERTIES TIMEOUT 900)\\n' >> testslist.cmake`,
  },
  'orphan-output': {
    meaning: 'A warning: a generated file whose table or manifest is gone.',
    setup: `${ONE_TEST}; mkdir old; cp testslist.cmake old`,
  },
  'not-included': {
    meaning: "A warning: CMake never reaches a table's output.",
    setup: 'table name,command add,test_add; cmake-rig generate',
  },
  'shared-name': {
    meaning: 'A warning: two tests or rules have one name, and both may be on at once.',
    setup: 'plain name,command,conditions ring,a,WITH_NCCL ring,b,WITH_MPI',
  },
  'unlisted-test': {
    meaning:
      'A notice: `test_*.py` files that no row, block or comment names. Helper modules do not count.',
    setup: 'paddle test_a,,,,,,,,,; touch test_a.py test_b.py',
  },
}

/** The finding of that code in a report: its first line, and the indented ones below. */
function exampleOf(code: Code, { setup, command = 'cmake-rig check' }: Entry): string {
  if (!command) return ''
  const output = play({ setup, command })
  const finding = new RegExp(`^.*\\[${code}\\]\\n(?: {2,}(?:\\d* +\\||[=>]).*\\n)*`, 'm').exec(
    output,
  )?.[0]
  if (!finding) throw new Error(`The example of ${code} printed:\n${output}`)
  return `\`\`\`text\n${finding}\`\`\``
}

export function findingsPage(): string {
  const sections = CODES.map(
    (code) => `## \`${code}\`\n\n${ENTRIES[code].meaning}\n\n${exampleOf(code, ENTRIES[code])}`,
  )
  return `<!-- Generated by \`npm run derive\`, which runs each example. -->

# Findings

Each message ends in a code. Errors fail a run, and warnings and notices do not. The most important codes come first.

${sections.join('\n\n')}
`
}
