# Sourced by the other scripts. Each need_ function installs what is missing, or fails and sets $missing.
# shellcheck shell=bash

tools=$target_dir/tools
export PATH=$tools/bin:$PATH
missing=

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-2}

# Shows a command's output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2; return 1; }
}

# build SOURCE DIRECTORY [CMAKE_OPTION...]
build() {
    quietly cmake -S "$1" -B "$2" --no-warn-unused-cli "-DPOSNAME_CARGO_DIR=$target_dir" "${@:3}"
    quietly cmake --build "$2"
}

declared_functions() { grep -ohE '\bposname_[a-z0-9_]+\(' include/*.h | tr -d '(' | sort -u; }

# defined_symbols [NM_OPTION...] LIBRARY: what a linker can take from it.
defined_symbols() { "${NM:-nm}" -g --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort; }

# Whether a command is on the path, or a file with an absolute name exists.
have() { command -v "$1" >/dev/null || [[ $1 = /* && -e $1 ]]; }

# Runs a need_ function, and ends the script if it fails.
require() { "$@" || { echo "${0##*/}: install $missing" >&2; exit 1; }; }

# need_packages PACKAGE:PROOF...  The proof is a command or a file that the Debian package brings.
need_packages() {
    local pair absent=() as_root=()
    for pair; do
        have "${pair#*:}" || absent+=("${pair%%:*}")
    done
    [ ${#absent[@]} -gt 0 ] || return 0
    missing="Debian's ${absent[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo -n)
    have apt-get || return 1
    echo "installing $missing"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    [ -n "${apt_updated:-}" ] || "${apt[@]}" update || return 1
    apt_updated=yes
    "${apt[@]}" install -y --no-install-recommends "${absent[@]}" >/dev/null
}

need_host_tools() {
    need_packages cmake:cmake make:make g++:c++ pkg-config:pkg-config valgrind:valgrind
}

# Versions differ in their layout, so the header is always made by the same one.
need_cbindgen() {
    local version=0.29.4
    [ "$(cbindgen --version 2>/dev/null)" != "cbindgen $version" ] || return 0
    missing="cbindgen $version"
    echo "installing $missing"
    CARGO_PROFILE_DEV_DEBUG=false cargo install -q --debug --locked --root "$tools" "cbindgen@$version"
    hash -r
    [ "$(cbindgen --version)" = "cbindgen $version" ]
}

need_maturin() {
    have maturin && return 0
    missing=maturin
    echo "installing $missing"
    "${PYTHON:-python3}" -m venv "$tools/maturin" &&
        "$tools/maturin/bin/pip" install --quiet "$(grep -om1 'maturin>=[^"]*' pyproject.toml)" &&
        mkdir -p "$tools/bin" && ln -sf ../maturin/bin/maturin "$tools/bin"
}

rust_has_target() { compgen -G "$(rustc --print target-libdir --target "$1")/libcore-*" >/dev/null; }

# Sets $rust_source to the standard library's source, if conda-forge can supply it.
fetch_rust_source() {
    local version
    version=$(rustc --version | cut -d' ' -f2)
    rust_source=$tools/rust-src-$version/lib/rustlib/src/rust/library
    [ -d "$rust_source" ] || {
        have micromamba &&
            micromamba create -qy -p "$tools/rust-src-$version" -c conda-forge --no-deps "rust-src=$version"
    }
}

# build_sysroot TARGET CRATES DIRECTORY: builds standard crates once, for plain cargo to use.
build_sysroot() {
    local target=$1 crates=$2 libraries=$3/lib/rustlib/$1/lib empty part
    ! compgen -G "$libraries/lib${crates%%,*}-*" >/dev/null || return 0
    echo "building $crates for $target"
    empty=$(mktemp -d)
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2024"' '[lib]' 'path = "lib.rs"' \
        '[workspace]' >"$empty/Cargo.toml"
    echo '#![no_std]' >"$empty/lib.rs"
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$rust_source RUSTFLAGS=-Cembed-bitcode=yes \
        cargo build -q --release "-Zbuild-std=$crates" --target "$target" \
        --manifest-path "$empty/Cargo.toml" --target-dir "$empty/target" || return 1
    rm -rf "$libraries"
    mkdir -p "$libraries"
    # Programs for MinGW begin and end with two objects that cargo does not build.
    [[ $target != *-windows-gnu ]] || for part in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$target" --emit=obj -o "$libraries/$part.o" \
            "$rust_source/rtstartup/$part.rs" || return 1
    done
    cp "$empty/target/$target"/release/deps/lib*.{rlib,rmeta} "$libraries"
    rm -r "$empty" "$libraries"/libempty-*
}

# need_rust_target TARGET CRATES: from source where that can be had, since rustup may be offline.
need_rust_target() {
    local target=$1 crates=$2 sysroot
    rust_has_target "$target" && return 0
    missing="Rust's $target (rustup target add $target)"
    if fetch_rust_source; then
        sysroot=$tools/sysroot-$(rustc --version | cut -d' ' -f2)
        build_sysroot "$target" "$crates" "$sysroot" || return 1
        export "CARGO_TARGET_$(tr a-z.- A-Z__ <<<"$target")_RUSTFLAGS=--sysroot $sysroot"
    else
        have rustup && rustup target add "$target"
    fi
}

need_firmware_tools() {
    need_packages cmake:cmake make:make qemu-system-arm:qemu-system-arm \
        gcc-arm-none-eabi:arm-none-eabi-gcc &&
        need_packages "libnewlib-arm-none-eabi:$(arm-none-eabi-gcc -print-file-name=nano.specs)" &&
        need_rust_target thumbv6m-none-eabi core
}

need_windows_tools() {
    need_packages gcc-mingw-w64-x86-64-win32:x86_64-w64-mingw32-gcc \
        g++-mingw-w64-x86-64-win32:x86_64-w64-mingw32-g++ &&
        need_rust_target x86_64-pc-windows-gnu std
}

need_big_endian_tools() {
    need_packages qemu-user:qemu-ppc gcc-powerpc-linux-gnu:powerpc-linux-gnu-gcc \
        libc6-dev-powerpc-cross:/usr/powerpc-linux-gnu/lib/libc.a &&
        need_rust_target powerpc-unknown-linux-gnu std,test
}
