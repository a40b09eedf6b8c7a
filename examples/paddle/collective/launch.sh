#!/bin/sh
# Paddle starts a shell row with the name of its test and the first of its ports.
exec python3 "$TEST_TARGET_NAME.py" "$PADDLE_DIST_UT_PORT"
