; For the benchmark: both 6809s keep their stacks in shared RAM and little else, so about every other cycle of
; each is shared. Each reads the other's stack, and the video CPU has a second stack in video RAM.

        include "kit/begin.inc"

        ifndef  SOUND_CPU
DATA_STACK      equ     SHARED_RAM+$100
VIDEO_STACK     equ     SHARED_RAM+$200
        endc

        ifdef   DATA_CPU
main    lds     #DATA_STACK
loop@   bsr     stir
        leax    1,x
        bra     loop@

stir    pshs    d,x,y,u
        addd    VIDEO_STACK-4
        addd    2,s
        std     ,s
        puls    d,x,y,u,pc
        endc

        ifdef   VIDEO_CPU
main    lds     #VIDEO_STACK
        ldu     #$8000
loop@   bsr     stir
        pshu    d,x,y
        pulu    y
        leax    d,y
        cmpu    #$100
        bhi     loop@
        sta     LATCH_COLUMN
        bra     main

stir    pshs    d,x,y
        addd    DATA_STACK-10
        std     ,s
        puls    d,x,y,pc
        endc

        include "kit/noise.inc"
        include "kit/end.inc"
