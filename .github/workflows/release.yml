name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Each package carries the web version, for guests at home.
  web:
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

  android:
    uses: ./.github/workflows/android.yml
    secrets: inherit

  publish:
    needs: [android, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: "{android,package-*}"
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # Slow, and the likeliest to break, so the release does not wait for it.
  armv7:
    uses: ./.github/workflows/android-build.yml
    with:
      armv7: true
    secrets: inherit

  attach-armv7:
    needs: [armv7, publish]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: android-with-armv7
          path: packages
      - run: gh release upload "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
