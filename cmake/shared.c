/* The shared library is the static one, linked by CMake so that it gets a SONAME. The Rust code is
 * one object file, and this reference pulls it in. */
#include <posname.h>

uint32_t (*const posname_anchor)(void) = posname_version;
