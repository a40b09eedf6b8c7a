#!/usr/bin/env bash
# Times one large run on the CPU with the build that was tested, and prints the result.
set -euo pipefail
TIMEFORMAT='saxpy, 10 million elements: %R s'
{ time "$CMAKE_RIG_BUILD_DIR/tests/saxpy_test" cpu cpu 10000000; } 2>&1
