; command CMD_...: start a command. Leaves X at its arguments; end_command takes X after them.
command macro
        ldx     list_end
        lda     #\1
        sta     ,x+
        endm

end_command     macro
        stx     list_end
        endm

; bare_command CMD_...: one with no arguments. Clobbers A, X.
bare_command    macro
        lda     #\1
        jsr     send_byte
        endm

; stale BAND_...: have that part of the top band redrawn. Clobbers A.
stale   macro
        lda     band_stale
        ora     #\1
        sta     band_stale
        endm

; set_byte variable, value. Clobbers A.
set_byte        macro
        lda     #\2
        sta     \1
        endm

; at x, y, pen: the head of a text, which fcn continues. y is its bottom row, in upright pixels.
CENTRED equ     0
at      macro
        fcb     \1,255-(\2),\3
        endm

; The point at upright x, y, as data.
upright macro
        fcb     \1,255-(\2)
        endm

FIELD_CENTRE    equ     (FIELD_LEFT+FIELD_RIGHT)/2
TOP_CENTRE      equ     FIELD_CENTRE*256+FIELD_TOP
BOTTOM_CENTRE   equ     FIELD_CENTRE*256+FIELD_BOTTOM
