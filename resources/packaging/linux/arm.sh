#!/usr/bin/env bash
# Builds the model's tests for 64-bit ARM, and runs them under QEMU. Arguments go to ctest. It runs
# in the root for ARM.
set -euo pipefail

readonly game=/work/arm/game
cmake -S /source -B "$game" -G Ninja --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DTHREEFRONTS_MODEL_FLAGS=-O3 \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake
ninja -C "$game" -t clean # As in build_game.
ninja -C "$game" -j "$JOBS" model_tests
# The tests that hold fixed results. QEMU is a hundred times slower at the bots' arithmetic.
ctest --test-dir "$game" --output-on-failure --parallel "$JOBS" --timeout 1800 --tests-regex \
    'same_games|portable_math|random|_rules_|_file_|battleship_puzzles|betelgeuse_campaign' "$@"
