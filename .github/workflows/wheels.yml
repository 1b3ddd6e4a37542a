# Builds wheels for Linux and macOS, on x86 and Arm, and for Windows. pyproject.toml has
# cibuildwheel's settings.
name: wheels

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install "cibuildwheel>=3"
      - run: python -m cibuildwheel --output-dir dist
        env:
          MACOSX_DEPLOYMENT_TARGET: ${{ matrix.runner == 'macos-15-intel' && '10.15' || '11.0' }}
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/*.whl

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: make wheel-windows
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-windows
          path: dist/*.whl
