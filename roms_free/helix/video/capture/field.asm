; Starting a field, and handing one to a strategy.

;@class other
; Install the painter. Call once, after reset; set_fill must follow.
; Clobbers A, X, U.
capture_reset
        ldx     #painter_template
        ldu     #paint_chain
copy@   lda     ,x+
        sta     ,u+
        cmpu    #paint_columns
        bne     copy@
        rts

; Make strategy A the current one, without looking at the picture. An unknown number is the default.
; Clobbers D, X.
set_fill
        cmpa    #FILL_COUNT
        blo     known@
        lda     #FILL_DEFAULT
known@  sta     <fill_strategy
        bsr     strategy_entry
        ldd     ,x
        std     <fill_entry
        rts

; Out: X = the current strategy's row of fill_strategies. Clobbers B.
strategy_entry
        ldx     #fill_strategies
        ldb     <fill_strategy
        aslb
        aslb
        abx
        rts

; Change to strategy A on the field that is on screen.
; Clobbers D, X, Y, U.
select_fill
        bsr     set_fill
; Clear the last strategy's marks, then rebuild the current one's state from the picture.
; Clobbers D, X, Y, U.
adopt_field
        lda     #FIELD_LEFT+1
column@ sta     <run_column
        ldb     #FIELD_BOTTOM+1
        map_point
        ldb     #(FIELD_TOP-FIELD_BOTTOM)/2
cell@   lda     ,x
        anda    #~MARK_BIT&$FF
        sta     ,x++
        decb
        bne     cell@
        lda     <run_column
        adda    #2
        cmpa    #FIELD_RIGHT
        blo     column@
; adopt_field, when no cell inside the border has a mark.
adopt_unmarked_field
        ldd     #(FIELD_RIGHT+1)*256+FIELD_BOTTOM+1
right@  bsr     unmark@
        addb    #2
        cmpb    #FIELD_TOP
        blo     right@
top@    bsr     unmark@
        suba    #2
        cmpa    #FIELD_LEFT
        bhi     top@
seek@   adda    #2
        cmpa    #FIELD_RIGHT
        bhi     done@
        sta     <run_column
        ldb     #FIELD_BOTTOM
        jsr     next_run
        bne     found@
        lda     <run_column
        bra     seek@
found@  lda     <run_column
        incb
        bra     start_strategy
unmark@ std     LATCH
        pshs    a
        lda     PIXEL
        anda    #~MARK_BIT&$FF
        sta     PIXEL
        puls    a
done@   rts

; Run the strategy's adopt routine. In: D = an open cell.
;@event adopt
start_strategy
        pshs    d
        bsr     strategy_entry
        puls    d
        jmp     [2,x]

; Draw the border round an empty field, and start the current strategy on it.
; Clobbers D, X, Y, U.
new_field
        lda     #FIELD_LEFT
column@ sta     <run_column
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     #FIELD_TOP+2
        tfr     d,u
        ldx     #PEN_OPEN*$101
        leay    ,x
        ldb     #(FIELD_TOP-FIELD_BOTTOM)/20
        pshu    x
clear@  pshu    x,y
        pshu    x,y
        pshu    x,y
        pshu    x,y
        pshu    x,y
        decb
        bne     clear@
        lda     <run_column
        cmpa    #FIELD_RIGHT
        bhi     drawn@
        ldb     #PEN_WALL
        stb     ,u
        stb     FIELD_TOP-FIELD_BOTTOM,u
        cmpa    #FIELD_LEFT
        beq     side@
        cmpa    #FIELD_RIGHT
        bne     next@
side@   lda     #FIELD_TOP-FIELD_BOTTOM
wall@   stb     ,u+
        deca
        bne     wall@
        lda     <run_column
next@   inca
        bra     column@
drawn@  ldd     #(FIELD_LEFT+1)*256+FIELD_BOTTOM+1
        bra     start_strategy
