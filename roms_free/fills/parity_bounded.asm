; parity-bounded: parity, over only the columns that the capture can have changed. The line alone
; does not bound them, so they come from a trace round the side without a Qix.

;@class decide
parity_bounded_capture
        jsr     line_sides
        pshs    u
        tfr     x,d
        jsr     measure_side
        puls    d
        beq     scan@
        bcs     done@
        jsr     measure_side
scan@   jmp     parity_between
done@   rts
