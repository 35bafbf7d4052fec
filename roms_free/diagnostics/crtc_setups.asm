; Other shapes of picture, each for a few frames: longer and shorter lines and frames, other row heights, fewer
; pixels, and a moving start address. The data CPU reports how long VSYNC lasts and how often it comes.

        include "kit/begin.inc"

        ifdef   VIDEO_CPU
SETUP_SIZE      equ     10
setups  fcb     44,32,36,3,31,17,32,32,0,7
        fcb     40,32,35,3,33,2,32,33,0,7
        fcb     38,32,34,3,32,0,30,31,0,7
        fcb     40,28,35,3,31,17,32,32,0,7
        fcb     40,32,35,3,31,17,28,30,0,7
        fcb     40,32,35,3,31,17,32,32,0,7
setups_end

main    ldu     #setups
setup@  ldy     #3
frame@  ldx     #180                    ; most of a picture, at 110 cycles each
draw@   pshs    x
        lda     SCAN_LINE
        jsr     report
        jsr     relay
        puls    x
        leax    -1,x
        beq     blank@
        lda     SCAN_LINE
        cmpa    #200
        bne     draw@
blank@  lda     SHARED_RAM
wait@   cmpa    SHARED_RAM
        beq     wait@
        leay    -1,y
        bne     frame@
        tfr     u,x
        jsr     set_crtc
        jsr     random
        lda     #13
        std     CRTC_SELECT
        deca
        andb    #3
        std     CRTC_SELECT
        tfr     x,u
        cmpu    #setups_end
        bne     setup@
        bra     main
        endc

        ifdef   DATA_CPU
main    lda     #UPRIGHT+PIA_C1_RISING
        bsr     time_edge
        inc     SHARED_RAM
        lda     #UPRIGHT
        bsr     time_edge
        bra     main

; In: A = control bits that choose an edge of VSYNC.  Reports the wait for it.
time_edge
        sta     SOUND_PIA+PIA_CONTROL_B
        lda     SOUND_PIA+PIA_B
        clra
wait@   inca
        ldb     SOUND_PIA+PIA_CONTROL_B
        bpl     wait@
        jmp     report
        endc

        include "kit/end.inc"
