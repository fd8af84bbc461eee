#include "check.h"

static void statuses(void) {
    CHECK(METER("posname_version", posname_version(), 0) == POSNAME_VERSION);
    const char *unknown = METER("posname_status_message", posname_status_message(-1), 0);
    for (posname_status status = POSNAME_OK; status <= POSNAME_ERROR_CAPACITY; status++) {
        CHECK(strcmp(posname_status_message(status), unknown) != 0);
    }
}

/* The expected hashes are those of the reference implementation of XXH3. */
static void keys(void) {
    uint64_t key;
    posname_key128 wide;
    SUCCEEDS(address_key64, LITERAL("chess/8/13"), &key);
    CHECK(key == 0x40befa86aaf1afd2u);
    SUCCEEDS(address_key128, LITERAL("chess/8/13"), &wide);
    CHECK(wide.high == 0x3887f182e838b79au && wide.low == 0x6ad4616e43d4c85eu);

    char game[301] = "chess";
    while (strlen(game) < 299) strcat(game, "/0");
    SUCCEEDS(address_key64, game, 299, &key);
    CHECK(key == 0x28d145a6bbfa55eeu);
    SUCCEEDS(address_key128, game, 299, &wide);
    CHECK(wide.high == 0xeef449d1ba7ff6c5u && wide.low == 0x28d145a6bbfa55eeu);

    FAILS(NULL, address_key64, NULL, 0, &key);
    FAILS(NULL, address_key128, LITERAL("chess"), NULL);
    FAILS(ARGUMENT, address_key64, "chess", (size_t)-1, &key);
}

static void any_game(void) {
    char buffer[80];
    posname_error fault;
    WRITES(buffer, text("go/461GA-YZMMI"), address_canonicalise, LITERAL("go/351ga-yzmmi"), NULL, 0, out, size, &error);
    WRITES(buffer, text(""), address_explain, LITERAL("go/131W"), NULL, 0, out, size, &error);

    FAILS(MALFORMED, address_canonicalise, LITERAL("go/461GA_YZMMI"), NULL, 0, ARRAY(buffer), &fault);
    CHECK(fault.offset == 8);
    SUCCEEDS(address_explain, LITERAL("go/461GA_YZMMI"), NULL, 0, ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "'_'"));
    FAILS(MALFORMED, address_canonicalise, LITERAL("shogi/1"), WORKSPACE, ARRAY(buffer), NULL);
    FAILS(NULL, address_canonicalise, LITERAL("chess"), NULL, 12, ARRAY(buffer), NULL);
    FAILS(NULL, address_explain, NULL, 5, WORKSPACE, ARRAY(buffer), NULL);
}

void test_addresses(void) {
    statuses();
    keys();
    any_game();
}
