; Both 6809s read and write the same bytes at once: singly, in pairs, read-modify-write, as a stack, as a
; pointer, and as code.

        include "kit/begin.inc"

        ifndef  SOUND_CPU
CONTESTED       equ     SHARED_RAM
POINTER         equ     SHARED_RAM+$20
ROUTINE         equ     SHARED_RAM+$40  ; LDD #contested / ADDD ,X++ / INCA / RTS

main    ldd     #CONTESTED
        std     POINTER
        ldd     #$CC00
        std     ROUTINE
        ldd     #$E381
        std     ROUTINE+3
        ldd     #$4C39
        std     ROUTINE+5
race@   jsr     jitter
        jsr     random
        std     CONTESTED
        std     ROUTINE+1
        anda    #7
        sta     POINTER+1
        inc     CONTESTED+1
        ldx     CONTESTED
        ldu     #CONTESTED+8
        pshu    d,x,y
        pulu    d,x,y
        rol     [POINTER]
        ldu     #POINTER
        addd    [,u++]
        stb     [,--u]
        ldx     #CONTESTED+2
        pshs    b
        jsr     ROUTINE
        eora    ,s+
        jsr     report
        ifdef   VIDEO_CPU
        jsr     relay
        endc
        bra     race@
        endc

        include "kit/end.inc"
