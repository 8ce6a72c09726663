/* The MPS2 board has far more of both. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 512K
}

ENTRY(on_reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) } > FLASH
  .rodata : { *(.rodata*) } > FLASH
  .image : { image_start = .; KEEP(*(.image)) image_end = .; } > FLASH

  /* First in RAM, so that an overflow faults. */
  .stack (NOLOAD) : { stack_bottom = .; . += 4K; stack_top = .; } > RAM
  .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
  .bss (NOLOAD) : { bss_start = .; *(.bss*) . = ALIGN(4); bss_end = .; } > RAM
  data_in_flash = LOADADDR(.data);

  /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) }
}
