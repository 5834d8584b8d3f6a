/* A boot sector: loads the program that follows it, enters long mode with AVX-512 on, calls start. */
        .section .boot, "ax"
        .code16
        .globl _start
_start: cli
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %ss
        mov $0x7c00, %sp
        mov $8, %cx                     /* 8 reads of 32 KiB */
1:      mov $packet, %si
        mov $0x42, %ah
        int $0x13
        addw $0x800, packet + 6
        addw $64, packet + 8
        loop 1b
        in $0x92, %al                   /* the A20 line */
        or $2, %al
        out %al, $0x92
        movl $0x2003, 0x1000            /* map the first 4 MiB */
        movl $0x3003, 0x2000
        movl $0x000083, 0x3000
        movl $0x200083, 0x3008
        movl $0x600083, 0x3018          /* and four islands, between unmapped pages */
        movl $0xa00083, 0x3028
        movl $0xe00083, 0x3038
        movl $0x1200083, 0x3048
        mov $0x1000, %eax
        mov %eax, %cr3
        mov $0x40620, %eax              /* PAE, SSE, XSAVE */
        mov %eax, %cr4
        mov $0xc0000080, %ecx
        rdmsr
        or $0x100, %eax
        wrmsr
        lgdt gdt
        mov $0x80000013, %eax
        mov %eax, %cr0
        ljmp $8, $2f
        .code64
2:      mov $0x400000, %esp
        mov $0xd, %eax
        xor %ecx, %ecx
        cpuid
        and $0xe7, %eax                 /* x87, SSE, AVX and AVX-512 state, where the CPU has it */
        xor %ecx, %ecx
        xor %edx, %edx
        xsetbv
        call start
packet: .word 16, 64, 0, 0x7e0
        .quad 1
        .balign 8
gdt:    .word 15
        .long gdt
        .word 0
        .quad 0x00209a0000000000
        .org 510
        .word 0xaa55
        .section .note.GNU-stack, ""
