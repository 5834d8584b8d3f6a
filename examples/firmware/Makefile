# `make run CHIP=cortex-m0`, or another chip from below, builds an image and runs it in QEMU.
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
else ifeq ($(CHIP),cortex-m4)
TRIPLE := thumbv7em-none-eabi
CPU := -mcpu=cortex-m4
QEMU := qemu-system-arm -M mps2-an386
else ifeq ($(CHIP),cortex-m7f)
TRIPLE := thumbv7em-none-eabihf
CPU := -mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-d16
QEMU := qemu-system-arm -M mps2-an500
else ifeq ($(CHIP),cortex-m23)
TRIPLE := thumbv8m.base-none-eabi
CPU := -mcpu=cortex-m23
QEMU := qemu-system-arm -M mps2-an505 # An M33: QEMU has no M23.
else ifeq ($(CHIP),cortex-m33)
TRIPLE := thumbv8m.main-none-eabi
CPU := -mcpu=cortex-m33
QEMU := qemu-system-arm -M mps2-an505
else ifeq ($(CHIP),cortex-m33f)
TRIPLE := thumbv8m.main-none-eabihf
CPU := -mcpu=cortex-m33 -mfloat-abi=hard -mfpu=fpv5-sp-d16
QEMU := qemu-system-arm -M mps2-an505
else ifeq ($(CHIP),rv32imac)
TRIPLE := riscv32imac-unknown-none-elf
CPU := -march=rv32imac -mabi=ilp32
QEMU := qemu-system-riscv32 -M virt -bios none
else ifeq ($(CHIP),rv32imafc)
TRIPLE := riscv32imafc-unknown-none-elf
CPU := -march=rv32imafc -mabi=ilp32f
QEMU := qemu-system-riscv32 -M virt -bios none -cpu rv32,d=off
else ifeq ($(CHIP),rv32i)
TRIPLE := riscv32i-unknown-none-elf
CPU := -march=rv32i -mabi=ilp32
QEMU := qemu-system-riscv32 -M virt -bios none -cpu rv32,a=off,m=off,c=off
else ifeq ($(CHIP),rv32imc)
TRIPLE := riscv32imc-unknown-none-elf
CPU := -march=rv32imc -mabi=ilp32
QEMU := qemu-system-riscv32 -M virt -bios none -cpu rv32,a=off
else ifeq ($(CHIP),rv32ec)
TRIPLE := riscv32e-unknown-none-elf
CPU := -march=rv32ec -mabi=ilp32e
QEMU := qemu-system-riscv32 -M virt -bios none -cpu rv32,a=off,m=off
else
$(error unknown CHIP $(CHIP))
endif

ifneq ($(filter rv32%,$(CHIP)),)
CC := riscv64-unknown-elf-gcc $(CPU) -T riscv.ld
LDLIBS := memory.c -lgcc
else
CC := arm-none-eabi-gcc -mthumb $(CPU) -T $(if $(filter thumbv8m%,$(TRIPLE)),armv8-m.ld,cortex-m.ld)
LDLIBS := -lc_nano -lgcc
endif

ARCHIVE ?= $(VALID_PLAN)/target/dist/$(TRIPLE)/libvalid_plan.a
IMAGE := $(OUT)/$(NAME)-$(CHIP).elf

.PHONY: image run triple cpu

# --gc-sections drops the functions that the program does not call.
image:
	$(MAKE) -C $(VALID_PLAN) lib TARGET=$(TRIPLE)
	mkdir -p $(OUT)
	$(CC) -std=c99 -Os -Wall -Wextra -Werror -pedantic -ffreestanding -ffunction-sections \
	    -I$(VALID_PLAN)/include $(CPPFLAGS) -nostdlib -Wl,--gc-sections,--fatal-warnings $(LDFLAGS) \
	    $(START) $(MAIN) $(ARCHIVE) $(LDLIBS) -o $(IMAGE)

run: image
	$(QEMU) -display none -serial none -monitor none -nic none $(QEMU_FLAGS) \
	    -semihosting-config enable=on,target=native -kernel $(IMAGE)

triple:
	@echo $(TRIPLE)

cpu:
	@echo $(CPU)
