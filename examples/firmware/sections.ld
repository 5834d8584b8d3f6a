SECTIONS {
    .text : { KEEP(*(.start)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } > FLASH
    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.* .sdata .sdata.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT > FLASH
    .bss (NOLOAD) : {
        *(.bss .bss.* .sbss .sbss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > RAM
    /DISCARD/ : { *(.eh_frame) }
}
data_image = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
