# shellcheck shell=bash
# Shared by the scripts in this folder. Sets $root, and defines how to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# GCC, CMake and Node.js are not among these, because Debian's are older than Meikyu needs.
build_packages=(binutils libc6-dev ninja-build qt6-base-dev qt6-5compat-dev qt6-svg-dev
    qt6-tools-dev qt6-l10n-tools qt6-tools-dev-tools qt6-qpa-plugins qt6-translations-l10n libgl-dev
    fonts-dejavu-core fonts-noto-cjk)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev python3-pcbasic minimodem srecord pasmo
    libz80ex-dev mame tiled sox sdcc chromium chromium-driver python3-selenium xvfb)

# Installs those of the named Debian packages that are missing. Does nothing on other systems.
install_missing() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing Debian packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures the named folder under the repository, with any further arguments for CMake.
configure() {
    local folder=$root/$1 generator=()
    shift
    if ! command -v cmake >/dev/null; then
        echo "Meikyu needs CMake 4.4 and GCC 16. See docs/installing.md." >&2
        return 1
    fi
    [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
}

# Prints the option that gives Clang the C++ library of the default GCC. Debian's may lack C++23.
gcc_library_option() {
    echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

install_for_tests() {
    install_missing "${build_packages[@]}" "${test_packages[@]}"
}
