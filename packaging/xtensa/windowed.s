/* The instructions of the windowed ABI as bytes, for an assembler that knows only the ESP8266. */
.macro entry stack, size
    .byte 0x36, 1 | (\size / 8 & 15) << 4, \size / 128
.endm

.macro retw.n
    .byte 0x1d, 0xf0
.endm

.macro callx8 register
    .set .Lknown, 0
    .irp number, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        .ifc \register, a\number
            .byte 0xe0, \number, 0
            .set .Lknown, 1
        .endif
    .endr
    .if !.Lknown
        .error "callx8 cannot use \register"
    .endif
.endm

.macro call8 function
    movi a8, \function
    callx8 a8
.endm
