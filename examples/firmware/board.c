/* Start-up code for the micro:bit, with a console through semihosting (QEMU or a debugger). */
#include "board.h"

extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
int main(void);
void reset(void);

enum { SYS_OPEN = 0x01, SYS_WRITE0 = 0x04, SYS_READ = 0x06, SYS_EXIT_EXTENDED = 0x20 };
enum { APPLICATION_EXIT = 0x20026 };
enum { NVMC_READY = 0x4001E400, NVMC_CONFIG = 0x4001E504, NVMC_ERASE_PAGE = 0x4001E508 };
enum { FLASH_READ, FLASH_WRITE, FLASH_ERASE };
static const uint32_t AIRCR = 0xE000ED0C, AIRCR_RESET = 0x05FA0004;
#define WORD_AT(address) (*(volatile uint32_t *)(address))

static uint32_t semihost(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

void console_write(const char *text) { semihost(SYS_WRITE0, text); }

int console_read(void) {
    /* The file `:tt`, opened in mode 0, is the host's standard input. */
    static uint32_t input;
    uint8_t byte;
    if (!input) input = semihost(SYS_OPEN, (uint32_t[]){(uint32_t) ":tt", 0, 3});
    return semihost(SYS_READ, (uint32_t[]){input, (uint32_t)&byte, 1}) == 0 ? byte : -1;
}

/* Writes a word while the flash controller is in a mode. */
static void with_flash_mode(uint32_t mode, uintptr_t address, uint32_t value) {
    WORD_AT(NVMC_CONFIG) = mode;
    WORD_AT(address) = value;
    while (!WORD_AT(NVMC_READY)) continue;
    WORD_AT(NVMC_CONFIG) = FLASH_READ;
}

void page_erase(void) { with_flash_mode(FLASH_ERASE, NVMC_ERASE_PAGE, (uint32_t)spare_page); }

void page_write(int word, uint32_t value) { with_flash_mode(FLASH_WRITE, (uintptr_t)&spare_page[word], value); }

void board_reset(void) {
    WORD_AT(AIRCR) = AIRCR_RESET;
    for (;;) continue;
}

static void stop(int status) {
    const uint32_t reason[] = {APPLICATION_EXIT, (uint32_t)status};
    for (;;) semihost(SYS_EXIT_EXTENDED, reason);
}

void reset(void) {
    const uint32_t *from = data_in_flash;
    for (volatile uint32_t *to = data_start; to < data_end; to++) *to = *from++;
    for (volatile uint32_t *to = bss_start; to < bss_end; to++) *to = 0;
    stop(main());
}

static void fault(void) {
    console_write("hard fault\n");
    stop(1);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
