# Runs cargo.

set(POSNAME_CPU "" CACHE STRING "The oldest processor to run on, such as x86-64-v3; any if empty")
set(POSNAME_RUSTC_FLAGS "" CACHE STRING "More flags for the last run of rustc, as a list")
set(POSNAME_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(POSNAME_RUST_RUNTIME "Keep Rust's memcpy and arithmetic helpers, for -nostdlib" OFF)
mark_as_advanced(POSNAME_RUST_RUNTIME POSNAME_RUSTC_FLAGS POSNAME_CARGO_DIR)

find_program(POSNAME_CARGO cargo
    HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT POSNAME_CARGO)
    message(FATAL_ERROR "posname is built by cargo, which was not found: install Rust with rustup")
endif()

# Adds a target that keeps posname's one object file, and a static library of it, up to date.
function(posname_add_cargo_build name targets features object archive)
    # Never a debug build: only an optimised one has no path to a panic and fits a small stack.
    if(targets MATCHES "-none-" OR CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
        set(profile firmware)
    else()
        set(profile c)
    endif()

    set(cargo "${POSNAME_CARGO}")
    if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
        list(PREPEND cargo
            "${CMAKE_COMMAND}" -E env "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    endif()
    if(POSNAME_CPU)
        # Unlike a flag for the last run of rustc, this reaches the core too.
        list(APPEND cargo --config "target.'cfg(all())'.rustflags=['-Ctarget-cpu=${POSNAME_CPU}']")
    endif()
    list(JOIN features "," features)
    # Builds with other settings may share cargo's folder, so each has an object of its own there.
    string(MD5 settings "${features} ${POSNAME_CPU} ${POSNAME_RUSTC_FLAGS} ${PROJECT_SOURCE_DIR}")

    set(commands "")
    set(built "")
    foreach(target IN LISTS targets)
        message(STATUS "posname: building for ${target} (`rustup target add ${target}` adds it)")
        set(outputs "${POSNAME_CARGO_DIR}/${target}/${profile}")
        list(APPEND built "${outputs}/posname-${settings}.o")
        list(APPEND commands COMMAND ${cargo} rustc --locked --package posname-c
            --crate-type staticlib --profile ${profile} --target ${target}
            --target-dir "${POSNAME_CARGO_DIR}" --no-default-features "--features=${features}"
            -- "--emit=obj=${outputs}/posname-${settings}.o" ${POSNAME_RUSTC_FLAGS})
    endforeach()
    list(JOIN built "|" built)

    set(whole "")
    if(POSNAME_RUST_RUNTIME)
        set(whole "${outputs}/${CMAKE_STATIC_LIBRARY_PREFIX}posname_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
    endif()
    add_custom_target(${name} ALL ${commands}
        COMMAND "${CMAKE_COMMAND}" -D "BUILT=${built}" -D "WHOLE=${whole}" -D "OBJECT=${object}"
            -D "ARCHIVE=${archive}" -D "AR=${CMAKE_AR}" -D "MSVC=${MSVC}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Archive.cmake"
        BYPRODUCTS "${object}" "${archive}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        USES_TERMINAL VERBATIM)
endfunction()
