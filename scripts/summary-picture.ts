// Draws docs/summary.svg from a real run on stand-in GPUs. Its times differ from run to run, so
// `npm run derive` does not make it. Run: npx tsx scripts/summary-picture.ts
import fs from 'node:fs'
import { play } from './derived/scene.js'
import { terminalPicture } from './derived/terminal-picture.js'

const SECONDS = { gemm: 0.9, conv: 0.7, attention: 0.5, softmax: 0.3, reduce: 0.2, scan: 0.1 }
const tests = Object.entries(SECONDS).flatMap(([kernel, seconds]) =>
  ['fp32', 'fp16', 'int8'].map(
    (type, at) => `add_test(${kernel}_${type} sleep ${(seconds * (1 - at / 5)).toFixed(2)})`,
  ),
)
const command = 'cmake-rig test --gpus-per-test 1'
const setup = `mkdir build; echo '${tests.join('\n')}' > build/CTestTestfile.cmake
program nvidia-smi 'for n in 0 1 2 3; do echo $n, GPU-$n, 9.0, 580.1, 81559, Stand-in; done'`
const summary = play({ setup, command }).replace(/^[^]*?(?=^Slowest tests)/m, '…\n')
fs.writeFileSync('docs/summary.svg', terminalPicture(command, summary))
