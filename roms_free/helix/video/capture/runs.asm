; Scanning columns. Walls cross an odd column only at even rows, and any wall in an even column
; includes a grid point, so every scan tests every second pixel.

;@class decide
; Find the next run up a column.
; In:  run_column, B = an even row
; Out: Z set if there is none; else run_floor, and X = its first cell in the window.  Clobbers D.
next_run
        lda     <run_column
        incb
        map_point
        lda     #SOLID_BIT
solid@  bita    ,x++                    ; the ring outside the border stops this
        bne     solid@
        leax    -2,x
        tfr     x,d
        decb
        stb     <run_floor
        cmpb    #FIELD_TOP
        rts

; Find the top of a run. 5 cycles a pixel.
; In:  X = one of its cells in the window
; Out: B = run_ceiling, X = two pixels above the ceiling.  Clobbers A.
find_ceiling
        leax    1,x
        lda     #SOLID_BIT
open@   bita    ,x++
        beq     open@
        tfr     x,d
        subb    #2
        stb     <run_ceiling
        rts

; Find the next door up an even column.
; In:  A = column, B = the row of a wall in it, door_limit = the row of a wall to stop at
; Out: Z set if there is none; else found_floor, and B = found_ceiling.  Clobbers X.
next_door
        cmpb    <door_limit
        beq     none@
        pshs    a
        map_point
        lda     #SOLID_BIT
wall@   bita    1,x
        beq     door@
        leax    2,x
        addb    #2
        cmpb    <door_limit
        bne     wall@
        puls    a
none@   rts
door@   stb     <found_floor
        leax    2,x
open@   bita    ,x++
        beq     open@
        tfr     x,d
        subb    #2
        stb     <found_ceiling
        puls    a,pc

; Paint a run, and the even column to its right wherever that is not wall.
; In:  run_column, run_floor, run_ceiling.  Clobbers D, X, Y, U.
paint_run
        lda     <run_column
        ldx     <run_floor
        jsr     paint_span
        ldd     <run_floor
        stb     <door_limit
        sta     <found_ceiling
door@   lda     <run_column
        inca
        ldb     <found_ceiling
        bsr     next_door
        beq     done@
        ldx     <found_floor
        jsr     paint_span
        bra     door@
done@   rts
