# shellcheck shell=bash
# What the scripts share: each `need_` function installs what is missing, saying so first.
# Sourcing this file moves to the root of the project.

set -euo pipefail

caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

tools_dir=${XDG_CACHE_HOME:-$HOME/.cache}/cangua
target_dir=${CARGO_TARGET_DIR:-$PWD/target}
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the running script.
usage() { (cd "$caller_dir" && sed -n '2,/^$/s/^# \{0,1\}//p' "$0"); }

bad_usage() {
    usage >&2
    die "unexpected argument: $1"
}

# A path as the person who typed it meant it.
from_caller() { case $1 in /*) echo "$1" ;; *) echo "$caller_dir/$1" ;; esac }

manifest_value() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml; }

# Whether version $1 is $2 or later.
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        die "run this as root, then try again: $*"
    fi
}

# Takes the names of Debian packages.
need_packages() {
    if ! have apt-get; then
        say "This needs your system's equivalents of these Debian packages: $*"
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt: ${missing[*]}"
    as_root apt-get update -qq || say "Some package lists could not be refreshed"
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_program PROGRAM PACKAGE
need_program() {
    have "$1" || need_packages "$2"
    have "$1" || die "$1 is missing"
}

# from_conda FOLDER PACKAGE...: installs from conda-forge into the tools folder, and adds to PATH.
from_conda() {
    local prefix=$tools_dir/$1
    shift
    if [[ $(cat "$prefix/contents" 2>/dev/null) != "$*" ]]; then
        say "Installing with micromamba into $prefix: $*"
        rm -rf "$prefix"
        micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2
        echo "$*" >"$prefix/contents"
    fi
    PATH=$prefix/bin:$PATH
}

need_rust() {
    local oldest
    oldest=$(manifest_value rust-version)
    if at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$oldest"; then
        return
    elif have rustup; then
        say "Rust $oldest or later is needed: choosing the latest stable Rust for this folder"
        rustup toolchain install stable --no-self-update
        rustup override set stable
    elif have apt-get; then
        need_packages ca-certificates curl
        say "Rust $oldest or later is needed: installing it with rustup, for this user"
        curl --proto '=https' -fsSL https://sh.rustup.rs | RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y
        PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    else
        die "install Rust $oldest or later from https://rustup.rs"
    fi
}

# Rust, and a linker for the build scripts.
need_compiler() {
    [[ $OSTYPE != linux* ]] || have cc || need_packages build-essential
    need_rust
}

# All that building and running the desktop game needs.
need_desktop() {
    need_compiler
    [[ $OSTYPE == linux* ]] || return 0
    need_packages pkg-config libasound2-dev libfontconfig-dev fonts-dejavu-core \
        libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libegl1 libgl1
}

# Small fonts for the tests' Chinese, Korean and Thai names.
need_other_scripts() { need_packages fonts-wqy-microhei fonts-tlwg-loma-otf; }

# What the tests of the real binary run it under.
need_displays() { need_packages xvfb xauth xdotool weston; }

# need_browser VARIABLE PROGRAM...: exports the path of one, installing the first if there is none.
need_browser() {
    local variable=$1 found
    shift
    [[ -z ${!variable:-} ]] || return 0
    command -v "$@" >/dev/null || need_packages "$1"
    found=$(command -v "$@") || die "install $1, or name it in $variable"
    export "$variable=${found%%$'\n'*}"
}

# All that the tests of the web version run.
need_browsers() {
    need_browser CHROMIUM chromium google-chrome chromium-browser
    need_browser FIREFOX firefox-esr firefox
    need_other_scripts
    [[ $OSTYPE != linux* ]] ||
        need_packages xvfb xauth libgl1 libgl1-mesa-dri libegl1 xdotool zbar-tools imagemagick webkit2gtk-driver
}

# Takes `clippy` or `fmt`.
need_cargo_tool() {
    cargo "$1" --version >/dev/null 2>&1 && return
    have rustup || die "cargo $1 is missing"
    say "Installing cargo $1 with rustup"
    rustup component add "${1/#fmt/rustfmt}"
}

checked_targets=(
    aarch64-apple-darwin aarch64-linux-android wasm32-unknown-unknown x86_64-pc-windows-msvc
)

# Takes the names of Rust targets. With OLDEST_RUST set, the oldest supported Rust takes over.
need_targets() {
    need_compiler
    if [[ ${OLDEST_RUST:-} ]]; then
        use_oldest_rust "$@"
        return
    fi
    local target missing=()
    for target; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || missing+=("$target")
    done
    ((${#missing[@]})) || return 0
    have rustup || die "Rust lacks these targets; add them with rustup: ${missing[*]}"
    say "Installing with rustup: ${missing[*]}"
    rustup target add "${missing[@]}"
}

# Takes the names of Rust targets. Where rustup cannot fetch that Rust, conda-forge has it too.
use_oldest_rust() {
    local oldest target targets=() packages=()
    oldest=$(manifest_value rust-version)
    # One toolchain serves every script, so that they share what they compile.
    for target in $(printf '%s\n' "$@" "${checked_targets[@]}" | sort -u); do
        targets+=(--target "$target")
        packages+=("rust-std-$target=$oldest")
    done
    say "Choosing Rust $oldest"
    if have rustup && rustup toolchain install "$oldest" --no-self-update --profile minimal "${targets[@]}" >&2; then
        export RUSTUP_TOOLCHAIN=$oldest
    elif have micromamba; then
        from_conda rust "rust=$oldest" "${packages[@]}"
    else
        die "OLDEST_RUST needs Rust $oldest, which rustup could not install"
    fi
    target_dir=$target_dir/rust-$oldest
    export CARGO_TARGET_DIR=$target_dir
}

# from_cargo CRATE VERSION [FLAG...]: installs into the tools folder, and adds to PATH.
from_cargo() {
    local prefix=$tools_dir/$1-$2
    if [[ ! -d $prefix/bin ]]; then
        say "Installing with cargo into $prefix: $1 $2"
        local install=(env -u CARGO_TARGET_DIR cargo install --root "$prefix" "$1@$2" "${@:3}")
        # A mirror may lack the very versions that the tool's own lock file names.
        "${install[@]}" --locked || CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback "${install[@]}"
    fi
    PATH=$prefix/bin:$PATH
}

# The brokers that the tests play through, and the rest of a public server. Debian keeps them out of a user's PATH.
need_brokers() {
    PATH=$PATH:/usr/sbin
    need_program mosquitto mosquitto
    need_program nats-server nats-server
    need_program openssl openssl
    need_program caddy caddy
    need_program haproxy haproxy
    need_program curl curl
    # A test opens more connections than the server allows, and a benchmark many more.
    (($(ulimit -n) >= 8192)) || ulimit -n 8192
}

# copy_site FOLDER: puts the web version there for a hub to serve. It is built, unless
# CANGUA_WEB names a folder that holds it or is "none".
copy_site() {
    local built=dist/web
    case ${CANGUA_WEB:-} in
    none) say "Leaving out the web version: guests at home will need the app" && return ;;
    '') scripts/web ;;
    *) built=$(from_caller "$CANGUA_WEB") ;;
    esac
    [[ -f $built/index.html ]] || die "$built is not the web version: it has no index.html"
    mkdir -p "$1"
    cp -R "$built/." "$1"
    find "$1" -name '*.br' -delete
}

# need_node_modules OLDEST_NODE: the tools in web/package.json. Debian 12 and Ubuntu 24.04 have
# Node.js 18, so building must need no later one.
need_node_modules() {
    have npm || need_packages nodejs npm
    at_least "$(node --version | tr -d v)" "$1" || die "install Node.js $1 or later from https://nodejs.org"
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        say "Installing with npm into web/node_modules"
        (cd web && npm ci --no-audit --no-fund)
    fi
}
