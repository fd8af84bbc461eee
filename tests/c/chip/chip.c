#include <posname.h>
#include <string.h>

int main(void) {
    char name[16];
    if (posname_address_canonicalise("chess/e4/e5", 11, NULL, 0, name, sizeof name, NULL)) return 1;
    return strcmp(name, "chess/8/13") != 0;
}
