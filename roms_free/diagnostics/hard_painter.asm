; For the benchmark: three busy CPUs. The 6809s use shared RAM, while the video CPU pushes its registers
; into video RAM as a painter does, and so changes a sixth of the screen in every frame.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    ldx     #SHARED_RAM
loop@   ldd     ,x
        addd    #$0305
        std     ,x
        adda    2,x
        sta     4,x
        inc     5,x
        bra     loop@
        endc

        ifdef   VIDEO_CPU
STROKE_BYTES    equ     4*6
main    ldu     #$8000/STROKE_BYTES*STROKE_BYTES
        com     variables               ; the other half of the screen
        lda     variables
        sta     LATCH_COLUMN
stroke@ ldd     SHARED_RAM
        ldx     SHARED_RAM+4
        leay    d,x
        pshu    d,x,y
        pshu    d,x,y
        stb     SHARED_RAM+2
        pshu    d,x,y
        pshu    d,x,y
        cmpu    #0
        bne     stroke@
        bra     main
        endc

        include "kit/noise.inc"
        include "kit/end.inc"
