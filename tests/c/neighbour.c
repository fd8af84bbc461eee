#include <posname.h>

int32_t neighbour_catches_a_panic(void);

int main(void) { return !(neighbour_catches_a_panic() && posname_version() == POSNAME_VERSION); }
