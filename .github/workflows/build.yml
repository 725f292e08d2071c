name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  QT_VERSION: 6.8.3

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the packages are to run on, and the versions of the linters that the code is held to.
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates curl bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: toolchain
          create-args: gxx=16 cmake=4.4 nodejs=26
          init-shell: none
      - run: echo "$MAMBA_ROOT_PREFIX/envs/toolchain/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./dev package linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages

  windows:
    runs-on: windows-2022
    env:
      TRIPLET: x64-windows-static-md
      # The NSIS that is packaged for Windows has only 32-bit stubs.
      TRIPTYCH_NSIS_TARGET: x86-unicode
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
          cache: true
      - name: Install the libraries
        run: |
          "$VCPKG_INSTALLATION_ROOT/vcpkg" install --classic --triplet "$TRIPLET" nlohmann-json glm zlib zstd
          choco install --no-progress nsis
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      # Not in bash, whose own link.exe would hide the linker.
      - name: Build
        shell: pwsh
        run: |
          cmake --preset release -DCMAKE_CXX_COMPILER=cl "-DVCPKG_TARGET_TRIPLET=$env:TRIPLET" `
            --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          cmake --build --preset release
      # The runner has no OpenGL 3.3.
      - run: ctest --preset release --label-exclude editor
      - name: Package
        run: |
          packaging/qt_notices.sh build/notices "$QT_ROOT_DIR" "$QT_VERSION"
          for notice in "$(cygpath "$VCPKG_INSTALLATION_ROOT")/installed/$TRIPLET"/share/*/copyright; do
            cp "$notice" "build/notices/$(basename "$(dirname "$notice")").txt"
          done
          mkdir build/packages
          packaging/windows/make_installer.sh build build/notices build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages

  macos:
    runs-on: macos-15
    env:
      LIBRARIES: nlohmann-json glm zstd
      TRIPTYCH_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
          cache: true
      - run: echo "ninja $LIBRARIES" | xargs brew install
      - run: cmake --preset release && cmake --build --preset release
      # The editor's tests choose from menus inside the window, which macOS does not have.
      - run: ctest --preset release --label-exclude editor
      - name: Prepare signing and notarizing
        if: env.TRIPTYCH_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          password=$(uuidgen)
          security create-keychain -p "$password" signing.keychain
          security default-keychain -s signing.keychain
          security unlock-keychain -p "$password" signing.keychain
          echo "$CERTIFICATE" | base64 --decode >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" signing.keychain
          if [[ -n $APPLE_ID ]]; then
            xcrun notarytool store-credentials triptych --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" \
              --password "$APPLE_PASSWORD"
            echo TRIPTYCH_NOTARY_PROFILE=triptych >>"$GITHUB_ENV"
          fi
      - name: Package
        run: |
          packaging/qt_notices.sh build/notices "$QT_ROOT_DIR" "$QT_VERSION"
          for library in $LIBRARIES; do
            find "$(brew --prefix "$library")/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \) \
              -exec cat {} + >"build/notices/$library.txt"
          done
          mkdir build/packages
          packaging/macos/make_dmg.sh build build/notices build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages
