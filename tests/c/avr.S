; avr.c's guarded_call. It fills each register that a callee must keep with a byte of its own, and looks afterwards.
#define KEPT 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29
#define KEPT_BACKWARDS 29, 28, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2

    .global guarded_call
guarded_call:
    .irp n, KEPT
    push r\n
    ldi r30, 200 + \n
    mov r\n, r30
    .endr
    movw r30, r18
    icall
    mov r31, r1         ; This one is always 0.
    .irp n, KEPT_BACKWARDS
    mov r30, r\n
    subi r30, 200 + \n
    or r31, r30
    pop r\n
    .endr
    breq 1f
    ldi r30, 1
    sts registers_lost, r30
1:  ret
