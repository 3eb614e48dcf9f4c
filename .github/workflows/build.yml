name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install what the tests need
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            xvfb xauth xdotool libgl1-mesa-dri libglx-mesa0 libgl1 libegl1 \
            wine wine64 aapt apksigner android-framework-res
      - run: .ci/run
      - name: Test the addon under the sanitizers
        run: SCONSFLAGS=sanitize=yes python run.py test --all tests/runtime

  # Each is built on its own system, so this also tries run.py there.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-24.04, program: whiskerworks }
          - { platform: windows, runner: windows-2022, program: whiskerworks.exe }
          - { platform: macos, runner: macos-15, program: Whiskerworks.app/Contents/MacOS/Whiskerworks }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py export ${{ matrix.platform }} --out dist/release
      - name: Keep the release, with its permissions
        run: tar -czf whiskerworks-${{ matrix.platform }}.tar.gz -C dist/release .
      - uses: actions/upload-artifact@v4
        with:
          name: whiskerworks-${{ matrix.platform }}
          path: whiskerworks-${{ matrix.platform }}.tar.gz
      - name: Unpack the app and check its signature
        if: matrix.platform == 'macos'
        run: |
          ditto -x -k dist/release/whiskerworks.zip dist/release
          codesign --verify --deep --strict dist/release/Whiskerworks.app
          find dist/release/Whiskerworks.app -name '*.dylib' -exec codesign --verify {} +
      - name: Play all three games
        run: python -m tests.export.smoke dist/release/${{ matrix.program }}

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: python run.py export android --out dist/release
      - run: python run.py export android --bundle --out dist/release
      - uses: actions/upload-artifact@v4
        with:
          name: whiskerworks-android
          path: dist/release/whiskerworks.a??
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      # The emulator's default renderer cannot compile the engine's shaders.
      - name: Win a level on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          emulator-options: -no-window -gpu swangle -no-snapshot -noaudio -no-boot-anim
          script: python -m tests.export.smoke_android dist/release/whiskerworks.apk

  addon:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build for every platform
        run: |
          for target in linux-arm64 windows-x86_64 macos-arm64 macos-x86_64 android-arm64 android-x86_64; do
            python run.py build "platform=${target%-*}" "arch=${target#*-}"
          done
          python run.py build zip
          python -m pip wheel --no-deps --wheel-dir dist .
      - uses: actions/upload-artifact@v4
        with:
          name: addon-and-wheel
          path: |
            dist/pythonscript.zip
            dist/*.whl
