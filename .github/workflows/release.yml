name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      matrix:
        # The older Ubuntu links against a C library that more systems have.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the scripts' line endings on Windows
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - if: runner.os == 'macOS'
        run: brew install librsvg
      - run: scripts/package ${{ runner.os == 'Linux' && '--install' || '' }}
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
