# Runs cargo for the machine that CMake is building for.

set(POSNAME_RUST_TARGET "" CACHE STRING "Rust's name for the target; inferred if empty")
set(POSNAME_RUSTC_FLAGS "" CACHE STRING "More flags for the last run of rustc, as a list")
set(POSNAME_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(POSNAME_RUST_RUNTIME "On bare metal, keep Rust's memcpy and arithmetic helpers" OFF)
mark_as_advanced(POSNAME_RUST_RUNTIME POSNAME_RUSTC_FLAGS POSNAME_CARGO_DIR)

find_program(POSNAME_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT POSNAME_CARGO)
    message(FATAL_ERROR "posname is built by cargo, which was not found: install Rust with rustup")
endif()

# Sets `result` to the Rust target that fits the toolchain file, or to "" for a native build.
function(posname_infer_rust_target result)
    set(flags "${CMAKE_C_FLAGS} ${CMAKE_C_COMPILER_ARG1}")
    get_directory_property(options COMPILE_OPTIONS)
    string(APPEND flags " ${options}")
    if(flags MATCHES "-mfloat-abi=hard")
        set(float hf)
    else()
        set(float "")
    endif()

    if(NOT CMAKE_CROSSCOMPILING)
        set(target "")
    elseif(flags MATCHES "-mcpu=cortex-m(4|7)")
        set(target thumbv7em-none-eabi${float})
    elseif(flags MATCHES "-mcpu=cortex-m(33|35p|55|85)")
        set(target thumbv8m.main-none-eabi${float})
    elseif(flags MATCHES "-mcpu=cortex-m23")
        set(target thumbv8m.base-none-eabi)
    elseif(flags MATCHES "-mcpu=cortex-m3")
        set(target thumbv7m-none-eabi)
    elseif(flags MATCHES "-mcpu=cortex-m(0|1)")
        set(target thumbv6m-none-eabi)
    elseif(CMAKE_SYSTEM_NAME MATCHES "^Generic" AND flags MATCHES "-march=rv32(imac|imc|i)([_; ]|$)")
        set(target riscv32${CMAKE_MATCH_1}-unknown-none-elf)
    else()
        message(FATAL_ERROR "posname cannot tell Rust's name for this target: set "
            "POSNAME_RUST_TARGET to a line of `rustc --print target-list`")
    endif()
    set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Adds a target that keeps the static library at the path `archive` up to date.
function(posname_add_cargo_build name archive)
    set(target "${POSNAME_RUST_TARGET}")
    if(NOT target)
        posname_infer_rust_target(target)
    endif()
    if(target)
        message(STATUS "posname: building for ${target} (`rustup target add ${target}` adds it)")
        set(target_flag --target ${target})
    else()
        set(target_flag "")
    endif()

    # Never a debug build: only an optimised one has no path to a panic and fits a small stack.
    if(target MATCHES "-none-" OR CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
        set(profile firmware)
    else()
        set(profile c)
    endif()

    set(outputs "${POSNAME_CARGO_DIR}/${target}/${profile}")
    set(built "${outputs}/${CMAKE_STATIC_LIBRARY_PREFIX}posname_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
    set(trim "")
    if(target MATCHES "-none-" AND NOT POSNAME_RUST_RUNTIME)
        set(trim -D "AR=${CMAKE_AR}")
    endif()
    list(JOIN POSNAME_GAMES "," games)
    add_custom_target(${name} ALL
        COMMAND "${POSNAME_CARGO}" rustc --locked --package posname-c --crate-type staticlib
            --profile ${profile} ${target_flag} --target-dir "${POSNAME_CARGO_DIR}"
            --no-default-features "--features=${games}" -- ${POSNAME_RUSTC_FLAGS}
        COMMAND "${CMAKE_COMMAND}" -D "FROM=${built}" -D "TO=${archive}" ${trim}
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CopyArchive.cmake"
        BYPRODUCTS "${archive}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        USES_TERMINAL VERBATIM)
endfunction()
