# Building the npm package. Sourced after tools.sh.
# shellcheck shell=bash

need_node_tools() {
    need_packages npm:npm || return 1
    export PATH=$PWD/node_modules/.bin:$PATH
    cmp -s package-lock.json node_modules/installed.json && return 0
    missing="the tools in package.json"
    quietly npm ci --no-audit --no-fund --ignore-scripts && cp package-lock.json node_modules/installed.json
}

need_wasm_opt() {
    export PATH=$tools/binaryen/bin:$PATH
    have wasm-opt && return 0
    missing="binaryen's wasm-opt, 121 or later"
    have micromamba && micromamba create -qy -p "$tools/binaryen" -c conda-forge binaryen=121
}

need_rust_source() {
    local own
    own=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    missing="Rust's source (rustup component add rust-src)"
    [ -d "$own" ] || ! fetch_rust_source || return 0
    rust_source=$own
    [ -d "$own" ] || { have rustup && rustup component add rust-src; }
}

need_module_tools() { need_packages npm:npm && need_rust_source && need_wasm_opt; }

# The standard library is built with the module, for size: a panic is then a bare trap, with no
# message and no path of this machine. These options are unstable, hence RUSTC_BOOTSTRAP.
build_module() {
    local flags=(-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none
        -Ctarget-feature=+simd128)
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$rust_source RUSTFLAGS=${flags[*]} \
        cargo build -q --locked -p posname-js --profile wasm --target wasm32-unknown-unknown \
        --target-dir "$target_dir/npm" -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size
}

# Puts the module and its glue in js/package, which is then the whole package.
build_npm_package() {
    local bindgen=(-q --locked --manifest-path js/bindgen/Cargo.toml --target-dir "$tools/bindgen")
    local glue=$target_dir/npm/glue
    # Each of these two builds often leaves a core idle.
    cargo build "${bindgen[@]}" &
    build_module
    wait $!
    cargo run "${bindgen[@]}" -- "$target_dir/npm/wasm32-unknown-unknown/wasm/posname_js.wasm" "$glue"
    wasm-opt --flatten --rereloop -Oz -Oz -ocimfs 100 --low-memory-unused --strip-debug --strip-producers \
        "$glue/native_bg.wasm" -o js/package/posname.wasm
    cp "$glue"/native.{js,d.ts} js/package
}
