name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: gcc:16
    steps:
      - uses: actions/checkout@v7
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: ~4.4.0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Build, test and lint
        run: .ci/run
      - name: Package
        run: cpack --config build/CPackConfig.cmake -B build
      - uses: actions/upload-artifact@v7
        with:
          name: meikyu-debian
          path: build/*.deb
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p gtest:p
            qt6-base:p qt6-5compat:p qt6-svg:p qt6-tools:p qt6-translations:p
      - name: Build, test and package
        run: tools/package
      - uses: actions/upload-artifact@v7
        with:
          name: meikyu-windows
          path: build/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - name: Install the tools, Qt and GoogleTest
        run: brew install cmake llvm ninja qt googletest
      # Apple's own Clang lacks parts of C++23's library.
      - name: Build, test and package
        run: CXX="$(brew --prefix llvm)/bin/clang++" tools/package
      - uses: actions/upload-artifact@v7
        with:
          name: meikyu-macos
          path: build/*.zip
          if-no-files-found: error
