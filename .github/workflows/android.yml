name: Android

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.13"
      - uses: Swatinem/rust-cache@v2
      - name: Install the platform, and what compiling Skia needs
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36' 'build-tools;36.0.0'
          sudo apt-get update -qq
          sudo apt-get install -y -qq clang ninja-build

      - name: Build
        env:
          KEYSTORE_BASE64: ${{ secrets.CANGUA_KEYSTORE_BASE64 }}
          CANGUA_KEYSTORE_PASSWORD: ${{ secrets.CANGUA_KEYSTORE_PASSWORD }}
          CANGUA_KEY_ALIAS: ${{ secrets.CANGUA_KEY_ALIAS }}
          CANGUA_KEY_PASSWORD: ${{ secrets.CANGUA_KEY_PASSWORD }}
        run: |
          export ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME
          if [[ $KEYSTORE_BASE64 ]]; then
            export CANGUA_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$CANGUA_KEYSTORE"
          elif [[ $GITHUB_REF_TYPE == tag ]]; then
            echo "::error::A release needs the signing secrets: no later version could update a debug-signed one."
            exit 1
          fi
          abis=(arm64-v8a x86_64)
          # Only a release is worth the time that compiling Skia takes.
          [[ $GITHUB_REF_TYPE != tag ]] || abis+=(armeabi-v7a)
          scripts/android "${abis[@]}"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/android/*
          if-no-files-found: error

      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Start a game on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/test-android dist/android/*.apk
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: emulator
          path: dist/emulator
