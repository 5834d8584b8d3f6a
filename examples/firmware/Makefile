# `make run CHIP=cortex-m0` (or cortex-m3, cortex-m4f, rv32imac) builds an image and runs it in QEMU.
# In a copy of this folder, set VALID_PLAN to a checkout of the library, and OUT to any folder.
CHIP ?= cortex-m0
VALID_PLAN ?= ../..
OUT ?= $(VALID_PLAN)/target/firmware
NAME := demo
MAIN := main.c
START := start.c

ifeq ($(CHIP),cortex-m0)
TRIPLE := thumbv6m-none-eabi
CPU := -mcpu=cortex-m0
QEMU := qemu-system-arm -M microbit
else ifeq ($(CHIP),cortex-m3)
TRIPLE := thumbv7m-none-eabi
CPU := -mcpu=cortex-m3
QEMU := qemu-system-arm -M mps2-an385
else ifeq ($(CHIP),cortex-m4f)
TRIPLE := thumbv7em-none-eabihf
CPU := -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
QEMU := qemu-system-arm -M mps2-an386
else ifeq ($(CHIP),rv32imac)
TRIPLE := riscv32imac-unknown-none-elf
QEMU := qemu-system-riscv32 -M virt -bios none
else
$(error unknown CHIP $(CHIP))
endif

ifeq ($(CHIP),rv32imac)
CC := riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 -T riscv.ld
LDLIBS := memory.c -lgcc
else
CC := arm-none-eabi-gcc -mthumb $(CPU) -T cortex-m.ld
LDLIBS := -lc_nano -lgcc
endif

ARCHIVE := $(VALID_PLAN)/target/dist/$(TRIPLE)/libvalid_plan.a
IMAGE := $(OUT)/$(NAME)-$(CHIP).elf

.PHONY: image run triple

# --gc-sections drops the functions that the program does not call.
image:
	$(MAKE) -C $(VALID_PLAN) lib TARGET=$(TRIPLE)
	mkdir -p $(OUT)
	$(CC) -std=c99 -Os -Wall -Wextra -Werror -pedantic -ffreestanding -ffunction-sections \
	    -I$(VALID_PLAN)/include $(CPPFLAGS) -nostdlib -Wl,--gc-sections,-z,noexecstack $(LDFLAGS) \
	    $(START) $(MAIN) $(ARCHIVE) $(LDLIBS) -o $(IMAGE)

run: image
	$(QEMU) -display none -serial none -monitor none -nic none $(QEMU_FLAGS) \
	    -semihosting-config enable=on,target=native -kernel $(IMAGE)

triple:
	@echo $(TRIPLE)
