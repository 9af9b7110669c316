# shellcheck shell=sh
# Gets a machine ready to build, play or package. The scripts beside it source it.

manifest=$(dirname "$0")/../Cargo.toml
web=$(dirname "$0")/../web
web_target=wasm32-unknown-unknown
# Where the tools go that no system package has.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/duilian/tools

# Debian's names for the system packages. `has` knows how to find each on any Linux.
build_packages='build-essential pkg-config libasound2-dev libudev-dev'
window_packages='libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6
    libfontconfig1'
# The tests of the Chinese screens need a Chinese font.
test_packages='libfontconfig1 fontconfig fonts-wqy-microhei'
# The tests of rooms make a certificate, and a network of their own.
room_test_packages='openssl iproute2'

prepare_to_test() {
    require_rust
    provide "$build_packages $test_packages $room_test_packages"
    provide_nginx
}

prepare_to_play() {
    require_rust
    provide "$build_packages" "$window_packages"
}

prepare_to_test_screen_reader() {
    require_debian
    require_rust
    provide "$build_packages at-spi2-core dbus libglib2.0-bin openbox python3-pyatspi xauth xvfb" "$window_packages"
}

prepare_to_package_linux() {
    require_debian
    require_rust
    provide "$build_packages dpkg-dev jq"
}

prepare_to_package_windows() {
    require_debian
    require_rust
    provide "build-essential gcc-mingw-w64-x86-64 jq zip"
    windows_target=x86_64-pc-windows-gnu
    [ -d "$(rustc --print target-libdir --target $windows_target)" ] ||
        rustup target add $windows_target
}

prepare_to_check_web() {
    require_rust
    require_web_target
    provide "build-essential nodejs npm"
    if ! has_command npm; then
        say "This needs Node.js, from https://nodejs.org."
        exit 1
    fi
    if [ ! -d "$web/node_modules" ] ||
        [ -n "$(find "$web/package-lock.json" -newer "$web/node_modules")" ]; then
        npm ci --prefix "$web" --no-audit --no-fund >&2
    fi
}

prepare_to_package_web() {
    [ "$(uname -s)" != Darwin ] || prepare_to_package_macos
    prepare_to_check_web
    provide "jq xz-utils"
    # The program must be of exactly the version of the library.
    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "${manifest%.toml}.lock")
    PATH=$tools/bin:$PATH
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
        cargo install --root "$tools" --version "$bindgen" --bin wasm-bindgen wasm-bindgen-cli
}

prepare_to_test_web() {
    prepare_to_check_web
    [ -n "${BROWSER_PATH:-}" ] || provide chromium
    if [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
        say "These tests need Node.js 20 or newer, from https://nodejs.org."
        exit 1
    fi
}

# Installing nginx would start a web server on this machine, so its package is only unpacked.
# Where that cannot be done, the tests that need it say that they are skipped.
provide_nginx() {
    has_command apt-get && has_command dpkg || return 0
    if has_command nginx || [ -x /usr/sbin/nginx ] || [ -x "$tools/nginx/usr/sbin/nginx" ]; then
        return 0
    fi
    say "Unpacking nginx into $tools/nginx"
    unpack_nginx || { as_root apt-get update -qq || true; unpack_nginx; } || say "It could not be fetched."
}

# Before Debian 12 and Ubuntu 24.04, the program was in the second of these packages.
unpack_nginx() (
    mkdir -p "$tools/nginx" && cd "$tools/nginx" || exit
    for package in nginx nginx-light; do
        apt-get download -qq "$package" >&2 && dpkg -x "$package"_*.deb . && rm "$package"_*.deb
        [ ! -x usr/sbin/nginx ] || exit 0
    done
    exit 1
)

# Where rustup cannot add the target, conda-forge has a Rust that includes it.
require_web_target() {
    [ ! -d "$(rustc --print target-libdir --target $web_target)" ] || return 0
    if has_command rustup && rustup target add $web_target; then
        return 0
    elif ! has_command micromamba; then
        say "This needs Rust's library for $web_target. Get Rust from https://rustup.rs, then run this again."
        exit 1
    fi
    [ -d "$tools/rust" ] || micromamba create --yes --quiet --prefix "$tools/rust" \
        --channel conda-forge rust=1.96.0 rust-std-$web_target=1.96.0 >&2
    PATH=$tools/rust/bin:$PATH
}

# The scripts need GNU's tools and a newer bash than macOS has.
prepare_to_package_macos() {
    require_rust
    if ! has_command brew; then
        say "On macOS this needs Homebrew, from https://brew.sh."
        exit 1
    fi
    for formula in bash coreutils findutils gnu-tar grep jq xz; do
        brew list "$formula" >/dev/null 2>&1 || brew install "$formula" >&2
        PATH=$(brew --prefix "$formula")/libexec/gnubin:$(brew --prefix "$formula")/bin:$PATH
    done
}

require_debian() {
    if ! has_command dpkg || [ ! -e /etc/debian_version ]; then
        say "This package can be made only on Debian or a system based on it, such as Ubuntu."
        exit 1
    fi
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

# Installs what is missing from two lists of packages, and stops if the first is still incomplete.
provide() {
    [ "$(uname -s)" = Linux ] || return 0
    missing=$(missing_from "$*")
    if [ -n "$missing" ] && has_command apt-get && has_command dpkg; then
        say "Installing system packages:$missing"
        apt_install "$missing" || say "They could not be installed."
        missing=$(missing_from "$*")
    fi
    [ -n "$missing" ] || return 0

    say "These system packages are missing:"
    for package in $missing; do
        say "  $(names_of "$package")"
    done
    if [ -n "$(missing_from "$1")" ]; then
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
    dpkg-dev) has_command dpkg-shlibdeps ;;
    chromium | jq | npm | openssl | zip) has_command "$1" ;;
    iproute2) has_command ip || [ -x /sbin/ip ] ;;
    xz-utils) has_command xz ;;
    nodejs) has_command node ;;
    gcc-mingw-w64-x86-64) has_command x86_64-w64-mingw32-gcc ;;
    libvulkan1) has_library libvulkan.so.1 || has_opengl ;;
    mesa-vulkan-drivers) has_file '*.json' /usr/share/vulkan/icd.d /etc/vulkan/icd.d || has_opengl ;;
    libxkbcommon-x11-0) has_library libxkbcommon-x11.so.0 ;;
    libx11-xcb1) has_library libX11-xcb.so.1 ;;
    libxcursor1) has_library libXcursor.so.1 ;;
    libxi6) has_library libXi.so.6 ;;
    libfontconfig1) has_library libfontconfig.so.1 ;;
    fontconfig) has_command fc-list ;;
    fonts-wqy-microhei) fc-list :lang=zh-cn | grep . ;;
    # The rest are asked for only on Debian.
    *) dpkg -s "$1" ;;
    esac >/dev/null 2>&1
}

# The game falls back to OpenGL. EGL alone draws nothing: it needs NVIDIA's driver or one of Mesa's.
has_opengl() {
    has_library libEGL.so.1 || return
    has_library libEGL_nvidia.so || has_file '*_dri.so' /usr/lib*/dri /usr/lib/*/dri
}

has_file() {
    pattern=$1
    shift
    find "$@" -name "$pattern" | grep .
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
    iproute2) set -- "$1" iproute iproute2 ;;
    libvulkan1) set -- "$1" vulkan-loader vulkan-icd-loader ;;
    mesa-vulkan-drivers) set -- "$1" mesa-vulkan-drivers vulkan-driver ;;
    libxkbcommon-x11-0) set -- "$1" libxkbcommon-x11 libxkbcommon-x11 ;;
    libx11-xcb1) set -- "$1" libX11-xcb libx11 ;;
    libxcursor1) set -- "$1" libXcursor libxcursor ;;
    libxi6) set -- "$1" libXi libxi ;;
    libfontconfig1 | fontconfig) set -- "$1" fontconfig fontconfig ;;
    fonts-wqy-microhei) set -- "$1" google-noto-sans-cjk-fonts wqy-microhei ;;
    esac
    echo "$1${2:+ (Fedora: $2, Arch: $3)}"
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
