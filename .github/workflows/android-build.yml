name: Build for Android

on:
  workflow_call:
    inputs:
      armv7:
        description: Add 32-bit phones, for which Skia is compiled from source
        type: boolean
        default: false

permissions:
  contents: read

env:
  CANGUA_BROKER: ${{ vars.CANGUA_BROKER }}
  CANGUA_SITE: ${{ vars.CANGUA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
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
        with:
          key: armv7-${{ inputs.armv7 }}
      - name: Install the platform
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36' 'build-tools;36.0.0'
          echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
      - name: Install what compiles Skia for 32 bits
        if: inputs.armv7
        env:
          NDK: 27.3.13750724
        run: |
          sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK"
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK" >>"$GITHUB_ENV"
          echo "ANDROID_NDK_ROOT=$ANDROID_HOME/ndk/$NDK" >>"$GITHUB_ENV"
          sudo apt-get update -qq
          sudo apt-get install -y -qq clang ninja-build

      - name: Compile the Rust, the Java and the resources
        env:
          ARMV7: ${{ inputs.armv7 }}
          KEYSTORE_BASE64: ${{ secrets.CANGUA_KEYSTORE_BASE64 }}
          CANGUA_KEYSTORE_PASSWORD: ${{ secrets.CANGUA_KEYSTORE_PASSWORD }}
          CANGUA_KEY_ALIAS: ${{ secrets.CANGUA_KEY_ALIAS }}
          CANGUA_KEY_PASSWORD: ${{ secrets.CANGUA_KEY_PASSWORD }}
        run: |
          if [[ $KEYSTORE_BASE64 ]]; then
            export CANGUA_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$CANGUA_KEYSTORE"
          elif [[ $GITHUB_REF_TYPE == tag && $GITHUB_EVENT_NAME == push ]]; then
            echo "::error::A release needs the signing secrets: no later version could update a debug-signed one."
            exit 1
          fi
          if [[ $ARMV7 == true ]]; then
            scripts/android arm64-v8a x86_64 armeabi-v7a
            for file in dist/android/*; do mv "$file" "${file%.*}-with-armv7.${file##*.}"; done
          else
            scripts/android
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ inputs.armv7 && 'android-with-armv7' || 'android' }}
          path: dist/android/*
          if-no-files-found: error
