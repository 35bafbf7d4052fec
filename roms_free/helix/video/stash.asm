; The waiting player's field lives in the margin, two cells to a pixel. A cell's code is 0 if it is
; open; otherwise 1, plus 1 for a wall to its left, 2 for a wall below and 4 for a slow fill. An
; open cell has a wall wherever its neighbour is filled, and a grid point wherever an edge has.

CELL_CODES      equ     9
CELL_ROWS       equ     (FIELD_TOP-FIELD_BOTTOM)/2
EDGE_LEFT       equ     1
EDGE_BELOW      equ     2
CELL_FILLED     equ     $80

;@class other
; Exchange the two fields a column of cells at a time. No sprite, Qix or line may be on screen.
swap_field
        pshs    u
        ldx     #STASH_START
        stx     stash_point
        ldx     #column_left            ; the border acts as filled cells all round
        ldd     #CELL_FILLED*256+CELL_ROWS
border@ sta     ,x+
        decb
        bne     border@
        lda     #FIELD_LEFT+1
        sta     stash_column
column@ bsr     encode_column
        bsr     exchange_codes
        jsr     decode_column
        lda     stash_column
        adda    #2
        sta     stash_column
        cmpa    #FIELD_RIGHT
        blo     column@
        jsr     adopt_field
        puls    u,pc

; Out: X = the column's lowest cell in the video window, U = column_codes.  Clobbers D.
first_cell
        lda     stash_column
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     #FIELD_BOTTOM+1
        tfr     d,x
        ldu     #column_codes
        rts

encode_column
        bsr     first_cell
cell@   clrb
        lda     ,x
        bita    #SOLID_BIT
        beq     store@
        incb
        cmpa    #PEN_SLOW
        bne     left@
        addb    #4
left@   lda     #PEN_WALL
        cmpa    -256,x
        bne     below@
        incb
below@  cmpa    -1,x
        bne     store@
        addb    #EDGE_BELOW
store@  stb     ,u+
        leax    2,x
        cmpu    #column_codes+CELL_ROWS
        bne     cell@
        rts

; Exchange column_codes with the stash's next 50 pixels.
exchange_codes
        ldu     #column_codes
pair@   ldd     stash_point
        std     LATCH
        addd    #1
        cmpa    #STASH_FULL_COLUMN
        bhs     moved@
        cmpb    #STASH_ROWS
        bne     moved@
        inca
        clrb
moved@  std     stash_point
        lda     PIXEL
        anda    #$FF-MARGIN_BIT
        pshs    a
        lda     ,u
        ldb     #CELL_CODES
        mul
        addb    1,u
        orb     #MARGIN_BIT
        stb     PIXEL
        lda     ,s
        ldb     #57                     ; 57/512 divides by 9 exactly, up to 80
        mul
        lsra
        sta     ,u+
        ldb     #CELL_CODES
        mul
        negb
        addb    ,s+
        stb     ,u+
        cmpu    #column_codes+CELL_ROWS
        bne     pair@
        rts

; Draw each cell with the edges to its left and below, and the grid point between those.
; column_left and cell_below hold the neighbours' CELL_FILLED and EDGE bits.
decode_column
        bsr     first_cell
        lda     #CELL_FILLED
        sta     cell_below
cell@   ldb     ,u+
        beq     open@
        decb
        lda     #PEN_FAST
        bitb    #4
        beq     filled@
        lda     #PEN_SLOW
filled@ orb     #CELL_FILLED
        bra     draw@
open@   lda     column_left-column_codes-1,u
        bpl     under@
        incb
under@  lda     cell_below
        bpl     black@
        addb    #EDGE_BELOW
black@  lda     #PEN_OPEN
draw@   stb     cell_edges
        tfr     a,b
        std     -1,x
        std     -257,x
        lda     column_left-column_codes-1,u
        anda    #EDGE_BELOW
        ldb     cell_below
        andb    #EDGE_LEFT
        pshs    b
        ora     ,s+
        ldb     cell_edges
        stb     cell_below
        stb     column_left-column_codes-1,u
        ora     cell_edges
        anda    #EDGE_LEFT+EDGE_BELOW
        beq     next@
        lda     #PEN_WALL
        sta     -257,x
        lsrb
        bcc     floor@
        sta     -256,x
floor@  lsrb
        bcc     next@
        sta     -1,x
next@   leax    2,x
        cmpu    #column_codes+CELL_ROWS
        bne     cell@
        rts
