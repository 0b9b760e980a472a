name: Android

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      armv7:
        description: Also build for 32-bit phones, which is slow
        type: boolean
        default: false
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    uses: ./.github/workflows/android-build.yml
    secrets: inherit

  armv7:
    if: inputs.armv7
    uses: ./.github/workflows/android-build.yml
    with:
      armv7: true
    secrets: inherit

  emulator:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        api: [29, 36]
        test: [test-android, test-android-system]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - name: Make room for the emulator, which takes 7.4 GB
        run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL "$ANDROID_HOME/ndk"
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - uses: actions/download-artifact@v5
        with:
          name: android
          path: dist/android
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Run the test
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          arch: x86_64
          target: google_apis
          script: scripts/${{ matrix.test }} dist/android/*.apk
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.test }}-${{ matrix.api }}
          path: dist/emulator
