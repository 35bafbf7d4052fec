; The CRTC's timing registers and start address change between valid values at any moment, often or seldom, while
; pixels are written all over the picture. The data CPU reports how VSYNC comes and goes.

        include "kit/begin.inc"

        ifdef   VIDEO_CPU
; A register, its least value, and the bits that are added to that at random
choices fcb     0,39,3
        ifdef   RESIZING
        fcb     1,29,3
        fcb     1,31,1
        fcb     1,25,7
        else
        fcb     2,33,3
        fcb     3,1,7
        fcb     4,31,1
        endc
        fcb     5,10,15
        fcb     7,29,3
        fcb     12,0,3
        fcb     13,0,255

main    jsr     random
        anda    #7
        ldb     #3
        mul
        ldx     #choices
        abx
        jsr     random
        tfr     a,b
        andb    2,x
        addb    1,x
        lda     ,x
        std     CRTC_SELECT
        jsr     random
        anda    cursor                  ; so that stretches of quick changes come and go
        anda    #$1F
        inca
        sta     variables
plot@   jsr     random
        std     LATCH
        lda     SCAN_LINE
        adda    variables
        sta     PIXEL
        jsr     relay
        dec     variables
        bne     plot@
        bra     main
        endc

        ifdef   DATA_CPU
main    clra
wait@   inca
        ldb     SOUND_PIA+PIA_CONTROL_B
        bpl     wait@
        ldb     SOUND_PIA+PIA_B
        jsr     report
        bra     main
        endc

        include "kit/end.inc"
