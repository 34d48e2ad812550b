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
    container: debian:bookworm
    steps:
      - name: Install what the checkout and the package need
        run: apt-get update && apt-get install -y ca-certificates git dpkg-dev file
      - uses: actions/checkout@v4
      - name: Build, test and lint
        run: .ci/run
      - name: Package
        run: cpack --config build/CPackConfig.cmake -B build
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p gtest:p
            qt6-base:p qt6-5compat:p qt6-svg:p qt6-tools:p qt6-translations:p
      - name: Build, test and package
        run: tools/package
      - uses: actions/upload-artifact@v4
        with:
          name: meikyu-windows
          path: build/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install Qt and GoogleTest
        run: brew install ninja qt googletest
      - name: Build, test and package
        run: tools/package
      - uses: actions/upload-artifact@v4
        with:
          name: meikyu-macos
          path: build/*.zip
          if-no-files-found: error
