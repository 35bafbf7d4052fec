; polygon's short cuts for boxes.

; Set C if the rectangle holds cell \1. Clobbers D.
rectangle_holds macro
        ldd     <\1
        suba    <rect_column
        cmpa    <rect_width
        bhs     done@
        subb    <rect_floor
        cmpb    <box_height
done@
        endm

;@class decide
; Most captures are boxes, which need neither rays nor a sweep. A box is a ring of two steps, and
; its points are its bottom left and top right corners.
; Out: C clear if a half is a box without a Qix: then the rectangle and box_height are that box's,
;      and U = the other half. Else rect_width = 0.  Clobbers D, X, U.
find_empty_box
        ldu     #right_half
        ldx     <left_half
        leax    4,x
        cmpx    <left_half_last
        beq     box@
right@  ldu     #left_half
        ldx     <right_half
        leax    4,x
        cmpx    <right_half_last
        bne     none@
box@    ldd     ,x
        cmpa    -2,x
        blo     corner@
        leax    -2,x
        ldd     ,x
corner@ asla
        aslb
        inca
        sta     <rect_column
        stb     <rect_floor
        ldd     -2,x
        asla
        aslb
        stb     <rect_ceiling
        suba    <rect_column
        sta     <rect_width
        subb    <rect_floor
        stb     <box_height
        rectangle_holds qix_points
        bcs     held@
        rectangle_holds qix_points+2
        bcs     held@
        rts
held@   cmpu    #right_half             ; after a straight line, both halves can be boxes
        beq     right@
none@   clr     <rect_width
        coma
        rts

; A wide box on a side wall has a line that is both its top and its bottom.
; recolour_line spends 14.5 cycles on each pixel of a row. polygon decides without the picture, so
; here the two rows are only tested, at 4 cycles a pixel, and become wall as each column is painted.
; Nothing changes before that, so any other line can still go to polygon_any_line.

MIDDLE_COLUMN   equ     128             ; where video RAM's halves meet

box_left        equ     POLYGON_PAINT_DIRECT+0  ; the columns of its two sides
box_right       equ     POLYGON_PAINT_DIRECT+1

first_corner    equ     line_corners+2
second_corner   equ     line_corners+4
BOX_LINE_BYTES  equ     8

; Move X by \1 columns if it is line there. In: A = LINE_BIT.
try_stride macro
        bita    (\1)*256,x
        beq     done@
        leax    (\1)*256,x
done@
        endm

; Guess where a row of line ends, by a binary search from column \1 in direction \2.
; In:  B = the row.  Out: X and D = that point in the video window.
guess_corner macro
        lda     #(\1)&$7F
        tfr     d,x
        lda     #LINE_BIT
        try_stride 64*\2
        try_stride 32*\2
        try_stride 16*\2
        try_stride 8*\2
        try_stride 4*\2
        try_stride 2*\2
        try_stride \2
        tfr     x,d
        endm

;@class decide recolour
; A whole capture, if the line is three sides of a box that lies in both halves of video RAM.
; In:  the half without line_start in the video window.  Clobbers D, X, Y, U.
wide_box_capture
        lda     <fill_pace
        lbne    polygon_any_line
        ldd     <line_start
        bmi     leftwards@
        guess_corner MIDDLE_COLUMN+1,1
        ora     #MIDDLE_COLUMN
        bra     guessed@
leftwards@
        guess_corner MIDDLE_COLUMN-1,-1
guessed@
        std     first_corner
; A far side that reaches the border belongs to a box in a corner: waste no more time on it.
        anda    #$7F
        ldb     #FIELD_BOTTOM+1
        tfr     d,u
        lda     ,u
        ora     FIELD_TOP-FIELD_BOTTOM-2,u
        bita    #LINE_BIT
        bne     refuse@
; Follow the far side to the second corner, by its odd rows.
        lda     #LINE_BIT
        bita    ,-x
        bne     down@
        leax    2,x
        bita    ,x++
        beq     refuse@
up@     bita    ,x++
        bne     up@
        leax    -3,x
        bra     corner@
refuse@ jmp     polygon_any_line
down@   bita    ,--x
        bne     down@
        leax    1,x
corner@ bita    ,x
        beq     refuse@
        tfr     x,d
        lda     first_corner
        std     second_corner
; The line must end level with that corner, in the column where it began, and have no bend in
; either row.
        lda     <line_start
        std     <line_end
        std     LATCH
        ldb     PIXEL
        bitb    #LINE_BIT
        bne     refuse@
        ldb     first_corner
        cmpa    first_corner
        blo     sides@
        exg     a,b
sides@  std     <box_left
        subb    <box_left
        bpl     refuse@                 ; at 128 or more, it is sure to lie in both halves
        ldb     <box_left
        stb     LATCH_COLUMN
        subb    #FIELD_LEFT
        lda     #MIDDLE_COLUMN
        bsr     test_rows
        beq     refuse@
        lda     <box_right
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     #FIELD_RIGHT
        subb    <box_right
        bsr     test_rows
        beq     refuse@
; The line is known. What remains is as for any box.
        ldd     <line_start
        std     line_corners
        ldd     <line_end
        std     line_corners+BOX_LINE_BYTES-2
        ldd     #line_corners+BOX_LINE_BYTES
        std     <line_corners_end
;@class decide
        check_room
        lbhi    polygon_any_line
        jsr     splice_line
        jsr     find_empty_box
        lbcs    polygon_any_line
        keep_half
        jmp     paint_wide_box

; Test both rows in the column \1 to the left of U and Y.
test_column macro
        anda    -(\1)*256,u
        anda    -(\1)*256,y
        endm

; Test eight odd columns, the first \1 to the left of U and Y.
test_columns macro
        test_column \1
        test_column \1-2
        test_column \1-4
        test_column \1-6
        test_column \1-8
        test_column \1-10
        test_column \1-12
        test_column \1-14
        endm

;@class decide recolour
; Test the box's two rows in up to 112 columns of the video window.
; In:  A = the column after the last, B = how many of the 112 to skip; both even
; Out: Z clear if they are all line.  Clobbers D, X, Y, U.
test_rows
        ldx     #tests@                 ; 8 bytes for every two columns
        abx
        abx
        abx
        abx
        ldb     <line_start+1
        tfr     d,u
        ldb     <line_end+1
        tfr     d,y
        lda     #LINE_BIT
        jmp     ,x
tests@  test_columns 111
        test_columns 95
        test_columns 79
        test_columns 63
        test_columns 47
        test_columns 31
        test_columns 15
        rts

BOX_PUSH_PIXELS equ     9
OP_PSHU         equ     $36
OP_JMP          equ     $7E
INDEX_U         equ     $C4             ; ,u
PUSH_ALL_BUT_A  equ     $7D

; A loop like paint_both_halves's, but with the wall pen in A. A column is a store of A, pushes of
; every other register, and a push of the pixels left over that ends with A.
        org     FILL_WORK
;@class paint
box_chain       rmb     2+2*((FIELD_TOP-FIELD_BOTTOM)/BOX_PUSH_PIXELS)
box_rest        rmb     2               ; PSHU
box_step        rmb     3               ; INC or DEC of the column in box_column
box_column      rmb     3               ; LDU of its top
box_repeat      rmb     2               ; BPL
box_return      rmb     3
        reorg

;@class decide recolour
; Paint the box, and make its line wall.
; In:  the rectangle and box_height.  Clobbers D, X, Y, U.
paint_wide_box
        lda     first_corner
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     <rect_ceiling
        tfr     d,u
        ldx     #PEN_WALL*$101
        stx     -1,u                    ; the far side: its top corner, then four pixels at a time
        leay    ,x
        ldb     <box_height
        lsrb
        lsrb
        bcc     side@
        pshu    x
        beq     count@
side@   pshu    x,y
        decb
        bne     side@
;@class decide count
count@  ldx     #1                      ; the far side with both its corners, and the two rows
        ldb     <box_height
        abx
        ldb     <rect_width
        abx
        abx
        stx     <line_pixels
        lda     <box_height
        deca
        mul
        std     <filled_pixels
;@class paint
; Write the loop, its pushes backwards from box_rest. A = the branch's offset to the first.
        ldb     <box_height
        decb
        lda     #box_rest-2-box_return
        ldu     #box_rest
        ldx     #OP_PSHU*256+PUSH_ALL_BUT_A
        bra     more@
push@   pshu    x
        suba    #2
more@   subb    #BOX_PUSH_PIXELS
        bhs     push@
        sta     box_repeat+1
        ldx     #OP_STA*256+INDEX_U
        pshu    x
        ldx     #paint_operands+2*(BOX_PUSH_PIXELS+1)
        aslb
        ldb     b,x                     ; the pixels left over, and one for the wall
        lda     #OP_PSHU
        std     box_rest
        ldd     #box_column+1
        std     box_step+1
        ldd     #OP_LDU*256+OP_BPL
        sta     box_column
        stb     box_repeat
        lda     #OP_JMP
        sta     box_return
        ldd     #painted
        std     box_return+1
; Run it from each side to the middle.
        lda     <box_left
        inca
        ldb     #OP_INC
        bsr     half@
        clr     <rect_width
        lda     <box_right
        deca
        ldb     #OP_DEC
half@   stb     box_step
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     <rect_ceiling
        std     box_column+1
        run_painter enter_box_loop
enter_box_loop
        lda     #PEN_WALL
        jmp     box_column
