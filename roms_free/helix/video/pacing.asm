; Work that is too long for a frame sleeps through the frame's end, and goes on in the next.

FIRST_ALARM_LINE equ    128             ; a FIRQ before this line is VSYNC's, taken late

;@class waiting
; Called by a paced capture. Mends the sprites that the painter has run over, then sleeps.
capture_pause
        jsr     mend_sprites
; Sleep until the data CPU's strobe at the next VSYNC. Clobbers nothing.
await_vsync
        pshs    cc,a
        orcc    #FIRQ_MASK
sleep@  lda     FIRQ_CLEAR
;@event frame_done
        sync
        lda     SCAN_LINE
        inca
        bne     sleep@                  ; that was the alarm
        lda     FIRQ_CLEAR
        puls    cc,a,pc

;@class interrupt
; In a paced capture the data CPU strobes late in each frame too. That pauses a strategy which has
; used allow_pauses, wherever it is, so deciding spends no cycles on watching the beam.
frame_alarm
        pshs    a
        lda     FIRQ_CLEAR
        lda     SCAN_LINE
        inca
        cmpa    #FIRST_ALARM_LINE
        blo     done@
        bsr     await_vsync
done@   puls    a
        rti
