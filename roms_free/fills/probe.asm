; probe: take a cell on each side of the new line and flood one invisibly. If that meets the Qix,
; fill the other; otherwise fill this one.

;@class decide
probe_capture
        jsr     line_sides
        pshs    x,u
        clr     <qix_met
        ldd     ,s
        ldx     #visit@
        jsr     walk_region
        jsr     judge_side
        puls    d,x
        beq     paint@
        bcs     done@
        tfr     x,d
paint@  jmp     paint_region
visit@  jsr     meet_qix
        lda     <qix_met
        cmpa    #BOTH_QIX
        bne     done@
        sta     <walk_stopped
done@   rts
