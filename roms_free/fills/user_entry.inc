; The close routine of a user's fill, which defines user_close, user_capture or both.

;@class decide recolour
        ifndef  user_close
user_entry      after_recolouring user_capture
        else
        ifndef  user_capture
user_entry      equ     user_close
        else
; user_capture does what user_close has left undone. A finished capture has filled something, or split.
user_entry
        ldd     #0
        std     <line_pixels
        jsr     user_close
        orcc    #FIRQ_MASK
        ldd     <filled_pixels
        bne     done@
        lda     <rect_width
        ora     <qix_split
        bne     done@
        ldd     <line_pixels
        bne     wall@
        jsr     recolour_line
wall@   jmp     user_capture
done@   rts
        endc
        endc
