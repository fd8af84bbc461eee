/* The micro:bit's nRF51822. There is no heap: the stack has all the RAM above the variables. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 255K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > FLASH
    .data : { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM
    /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}
data_in_flash = LOADADDR(.data);
spare_page = ORIGIN(FLASH) + LENGTH(FLASH);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
