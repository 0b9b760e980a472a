name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  CANGUA_BROKER: ${{ vars.CANGUA_BROKER }}
  CANGUA_SITE: ${{ vars.CANGUA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: scripts/check-tag "$GITHUB_REF_NAME"

  # Each package carries the web version, for guests at home.
  web:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older Ubuntu links against a C library that more systems have.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the scripts' line endings on Windows
        if: runner.os == 'Windows'
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: dist/web
      - run: CANGUA_WEB=dist/web scripts/package ${{ runner.os == 'Linux' && '--install' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ runner.os }}
          path: dist/cangua*
          if-no-files-found: error

  attach-desktop:
    needs: desktop
    if: ${{ !cancelled() && needs.desktop.result != 'skipped' }}
    permissions:
      contents: write
    uses: ./.github/workflows/attach.yml
    with:
      artifacts: package-*

  android:
    needs: version
    uses: ./.github/workflows/android.yml
    secrets: inherit

  attach-android:
    needs: android
    permissions:
      contents: write
    uses: ./.github/workflows/attach.yml
    with:
      artifacts: android

  armv7:
    needs: version
    uses: ./.github/workflows/android-build.yml
    with:
      armv7: true
    secrets: inherit

  # Only the other build is played on emulators, and this one has the same code.
  attach-armv7:
    needs: [android, armv7]
    permissions:
      contents: write
    uses: ./.github/workflows/attach.yml
    with:
      artifacts: android-with-armv7
