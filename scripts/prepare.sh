# shellcheck shell=sh
# Gets a machine ready to build or play. Sourced by scripts/play and scripts/test.

manifest=$(dirname "$0")/../Cargo.toml

# Debian's names for the system packages. `has` knows how to find each on any Linux.
build_packages='build-essential pkg-config libasound2-dev libudev-dev'
window_packages='libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
    libfontconfig1'

prepare_to_build() {
    require_rust
    provide "$build_packages"
}

prepare_to_play() {
    require_rust
    provide "$build_packages $window_packages"
}

say() {
    printf '%s\n' "$@" >&2
}

has_command() {
    command -v "$1" >/dev/null
}

require_rust() {
    # Just after rustup has run, cargo is not yet on the shell's path.
    has_command cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    wanted=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' "$manifest")
    found=$(cargo --version 2>/dev/null | sed -n 's/^cargo \([0-9.]*\).*/\1/p')
    oldest=$(printf '%s\n' "$wanted" "${found:-0}" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)
    [ "$oldest" != "$wanted" ] || return 0

    say "Duilian needs Rust $wanted or newer, and this machine has ${found:-none}."
    if has_command rustup; then
        say "Get it with: rustup update stable && rustup default stable"
    else
        say "Get it from https://rustup.rs, then run this again."
    fi
    exit 1
}

# Installs those of the packages that are missing, and stops if a build would still fail.
provide() {
    [ "$(uname -s)" = Linux ] || return 0
    missing=$(missing_from "$1")
    if [ -n "$missing" ] && has_command apt-get && has_command dpkg; then
        say "Installing system packages:$missing"
        apt_install "$missing" || say "They could not be installed."
        missing=$(missing_from "$1")
    fi
    [ -n "$missing" ] || return 0

    say "These system packages are missing:"
    for package in $missing; do
        say "  $(names_of "$package")"
    done
    if [ -n "$(missing_from "$build_packages")" ]; then
        say "Install them, then run this again."
        exit 1
    fi
    say "The build does not need them, but the window may not open without them."
}

missing_from() {
    for package in $1; do
        has "$package" || printf ' %s' "$package"
    done
}

# Looks for what a package brings, so that it counts however it was installed.
has() {
    case $1 in
    build-essential) echo '#include <stdio.h>' | cc -E - ;;
    pkg-config) has_command pkg-config ;;
    libasound2-dev) pkg-config --exists alsa ;;
    libudev-dev) pkg-config --exists libudev ;;
    libvulkan1) has_library libvulkan.so.1 ;;
    mesa-vulkan-drivers) find /usr/share/vulkan/icd.d /etc/vulkan/icd.d -name '*.json' | grep . ;;
    libxkbcommon-x11-0) has_library libxkbcommon-x11.so.0 ;;
    libxcursor1) has_library libXcursor.so.1 ;;
    libxi6) has_library libXi.so.6 ;;
    libxrandr2) has_library libXrandr.so.2 ;;
    libfontconfig1) has_library libfontconfig.so.1 ;;
    esac >/dev/null 2>&1
}

has_library() {
    PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1"
}

names_of() {
    case $1 in
    build-essential) set -- "$1" gcc base-devel ;;
    pkg-config) set -- "$1" pkgconf-pkg-config pkgconf ;;
    libasound2-dev) set -- "$1" alsa-lib-devel alsa-lib ;;
    libudev-dev) set -- "$1" systemd-devel systemd-libs ;;
    libvulkan1) set -- "$1" vulkan-loader vulkan-icd-loader ;;
    mesa-vulkan-drivers) set -- "$1" mesa-vulkan-drivers vulkan-driver ;;
    libxkbcommon-x11-0) set -- "$1" libxkbcommon-x11 libxkbcommon-x11 ;;
    libxcursor1) set -- "$1" libXcursor libxcursor ;;
    libxi6) set -- "$1" libXi libxi ;;
    libxrandr2) set -- "$1" libXrandr libxrandr ;;
    libfontconfig1) set -- "$1" fontconfig fontconfig ;;
    esac
    echo "$1 (Fedora: $2, Arch: $3)"
}

apt_install() {
    # One unreachable source fails the update, though the others may have all that we need.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # The list is split into packages on purpose.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $1
}

# Output goes to stderr, which leaves stdout to the game: `scripts/play show --json` can be piped.
as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@" >&2
    else
        has_command sudo && sudo "$@" >&2
    fi
}
