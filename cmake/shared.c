/* The shared library is the static one, linked by CMake so that it gets a SONAME. The Rust code is
 * one object file, and this reference pulls it in. A DLL is given that file itself. */
#include <posname.h>

#ifndef _WIN32
uint32_t (*const posname_anchor)(void) = posname_version;
#endif
