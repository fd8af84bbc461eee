/* Saves follow one another through a page of flash, which is erased only when it is full. That
 * spares the flash, and leaves the save before if the power fails during a write. */
#include "store.h"

#include <string.h>

#include "board.h"
#include "game.h"

enum { SLOT_WORDS = sizeof(posname_progress) / 4, SLOTS = PAGE_WORDS / SLOT_WORDS };

union slot {
    posname_progress progress;
    uint32_t words[SLOT_WORDS];
};

static posname_progress read_slot(int number) {
    union slot slot;
    for (int word = 0; word < SLOT_WORDS; word++) slot.words[word] = spare_page[number * SLOT_WORDS + word];
    return slot.progress;
}

static int slots_used(void) {
    int words = SLOTS * SLOT_WORDS;
    while (words > 0 && spare_page[words - 1] == UINT32_MAX) words--;
    return (words + SLOT_WORDS - 1) / SLOT_WORDS;
}

int store_load(posname_progress *progress, posname_progress_info *info) {
    for (int number = slots_used() - 1; number >= 0; number--) {
        *progress = read_slot(number);
        if (posname_progress_inspect(puzzles, puzzles_size, progress, info, NULL) == POSNAME_OK) return 1;
    }
    return 0;
}

void store_save(const posname_progress *progress) {
    const union slot slot = {*progress};
    int number = slots_used();
    if (number > 0) {
        const posname_progress last = read_slot(number - 1);
        if (memcmp(&last, progress, sizeof last) == 0) return;
    }
    if (number == SLOTS) {
        page_erase();
        number = 0;
    }
    for (int word = 0; word < SLOT_WORDS; word++) page_write(number * SLOT_WORDS + word, slot.words[word]);
}
