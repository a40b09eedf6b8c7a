// Draws docs/summary.svg from a real run of GoogleTest cases on stand-in GPUs. Its times differ from
// run to run, so `npm run derive` does not make it. Run: npx tsx scripts/summary-picture.ts
import fs from 'node:fs'
import { play } from './derived/scene.js'
import { terminalPicture } from './derived/terminal-picture.js'
import { answerAsNvidiaSmi } from './stand-in-gpus.js'

const MILLISECONDS = { Gemm: 900, Conv: 700, Attention: 500, Softmax: 300 }
const cases = Object.entries(MILLISECONDS).flatMap(([kernel, ms]) => [
  `TEST(${kernel}, Fp32) { work(${ms}); }`,
  kernel === 'Softmax'
    ? `TEST(${kernel}, Fp16) { EXPECT_LT(work(${ms}), 0.001); }`
    : `TEST(${kernel}, Fp16) { work(${ms * 0.7}); }`,
])
const setup = `cat > kernels.cpp << 'END'
#include <gtest/gtest.h>
#include <unistd.h>
static double work(int ms) { usleep(1000 * ms); return 0.25; }
${cases.join('\n')}
END
cat > CMakeLists.txt << 'END'
cmake_minimum_required(VERSION 3.20)
project(kernels CXX)
enable_testing()
find_package(GTest)
include(GoogleTest)
add_executable(kernels kernels.cpp)
target_link_libraries(kernels GTest::gtest_main)
gtest_discover_tests(kernels)
END
cmake -B build && cmake --build build
program nvidia-smi '${answerAsNvidiaSmi(4)}'
eval "$(cmake-rig env)"`

const command = 'cmake-rig test --gpus-per-test 1'
const summary = play({ setup, command }).replace(/^[^]*?(?=^GPU 0 )/m, '…\n')
fs.writeFileSync('docs/summary.svg', terminalPicture(command, summary))
