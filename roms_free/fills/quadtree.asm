; quadtree: the field as a region quadtree over all 256 x 256 pixels, down to blocks of one cell.
; A block is split only when a line crosses it; the flood goes from leaf to leaf and paints whole
; blocks. Filled blocks lie behind walls, so they are never entered again.
;
; The tree needs no pointers and cannot fill up. Every block has a flag cell of its own, by its
; centre. The block is split if that cell has MARK_BIT, or is solid while the block still holds an
; open cell.
;
; The flood lists its leaves in FILL_MARGIN and flags each one's first cell with SCRATCH_BIT. Past
; 1,024 leaves, fill_by_tracing does the capture.

LEAF_BYTES      equ     3               ; column and row, packed as polygon's are; then the size
LEAF_CLEAR      equ     1               ; with the size: no wall on its left or bottom side

leaves_end      equ     FILL_DIRECT+0
leaf_next       equ     FILL_DIRECT+2
leaf_origin     equ     FILL_DIRECT+4   ; its bottom left grid point
leaf_size       equ     FILL_DIRECT+6
leaf_clear      equ     FILL_DIRECT+7
leaves_full     equ     FILL_DIRECT+8
sought_cell     equ     FILL_DIRECT+9
side_point      equ     FILL_DIRECT+11
side_outward    equ     FILL_DIRECT+13
side_remaining  equ     FILL_DIRECT+15
split_mask      equ     FILL_DIRECT+16
split_offset    equ     FILL_DIRECT+17
split_low       equ     FILL_DIRECT+18
split_high      equ     FILL_DIRECT+19
split_across    equ     FILL_DIRECT+20

; For each size from 2 to 128: the mask that gives a block's origin, and the column and row of its
; flag cell within it. Size 64 has its flag below the centre, clear of the scores. The root is
; always split, and so are its four children, which the border crosses.
LEVEL_BYTES     equ     3
quadtree_levels
        fcb     $FE,0,0,$FC,3,3,$F8,5,5,$F0,9,9,$E0,17,17,$C0,33,19,$80,65,65
quadtree_levels_end

;@class decide upkeep
; In:  D = an open cell
quadtree_adopt
        ldx     #split_segment
        jmp     trace_boundary

; Split the blocks that the new line crosses.
split_line
        ldx     <line_corners_end
        cmpx    #FILL_WORK_END
        bls     listed@
        jsr     line_sides              ; either side's boundary includes the line
        tfr     x,d
        bra     quadtree_adopt
listed@ ldy     #line_corners
piece@  ldd     ,y++
        cmpy    <line_corners_end
        beq     done@
        std     <segment_from
        ldd     ,y
        std     <segment_to
        bsr     split_segment
        bra     piece@
done@   rts

; Split the blocks that a segment passes through, largest first, until it runs along their sides.
; Clobbers D, X, U.
split_segment
        ldx     #LATCH_COLUMN           ; X takes the coordinate along the segment, U the other
        ldu     #LATCH_ROW
        lda     <segment_to+1
        sta     <split_across
        jsr     segment_columns
        bne     ends@
        exg     x,u
        sta     <split_across
        lda     <segment_from+1
        ldb     <segment_to+1
        cmpa    <segment_to+1
        blo     ends@
        exg     a,b
ends@   decb
        std     <split_low
        pshs    y
        ldy     #quadtree_levels_end
level@  leay    -LEVEL_BYTES,y
        ldd     1,y
        cmpx    #LATCH_COLUMN
        beq     flag@
        exg     a,b
flag@   sta     <split_offset
        lda     ,y
        sta     <split_mask
        anda    <split_across
        cmpa    <split_across
        beq     done@
        pshs    b
        ora     ,s+
        sta     ,u
        lda     <split_high
        anda    <split_mask
        ora     <split_offset
        pshs    a
        lda     <split_low
        anda    <split_mask
        ora     <split_offset
        bra     block@
next@   suba    <split_mask
block@  sta     ,x
        ldb     PIXEL
        bitb    #SOLID_BIT
        bne     split@
        orb     #MARK_BIT
        stb     PIXEL
split@  cmpa    ,s
        bne     next@
        leas    1,s
        bra     level@
done@   puls    y,pc

;@class decide
quadtree_capture
        jsr     split_line
        jsr     line_sides
        pshs    u
        tfr     x,d
        bsr     flood_leaves
        puls    u
        lda     <leaves_full
        bne     overflow@
        jsr     judge_side
        beq     paint@
        bcs     unflag_leaves
        bsr     unflag_leaves
        tfr     u,d
        bsr     flood_leaves
        lda     <leaves_full
        bne     overflow@
paint@  ldx     #paint_leaf
        bra     for_each_leaf
overflow@
        bsr     unflag_leaves
        jmp     fill_by_tracing

; Clobbers D, X.
unflag_leaves
        ldx     #visit@
        bra     for_each_leaf
visit@  inca
        incb
        std     LATCH
        lda     PIXEL
        anda    #~SCRATCH_BIT&$FF
        sta     PIXEL
        rts

; List the leaves of the region that holds cell D. Stops at every Qix met, or a full list.
; Out: qix_met, leaves_full.  Clobbers D, X, Y, U.
flood_leaves
        ldx     #FILL_MARGIN
        stx     <leaves_end
        clr     <leaves_full
        clr     <qix_met
        jsr     list_leaf
        ldx     #spread_leaf
; Call routine X for each listed leaf, with D = leaf_origin, and leaf_size and leaf_clear.
for_each_leaf
        pshs    x
        ldx     #FILL_MARGIN
leaf@   clra
        sta     LATCH_COLUMN
        ldb     2,x
        tfr     b,a
        anda    #$7E
        andb    #LEAF_CLEAR
        std     <leaf_size
        ldd     ,x
        asla
        aslb
        std     <leaf_origin
        leax    LEAF_BYTES,x
        stx     <leaf_next
        jsr     [,s]
        ldx     <leaf_next
        cmpx    <leaves_end
        bne     leaf@
        puls    x,pc

; Note any Qix in the leaf, and list its neighbours.
spread_leaf
        ldx     <qix_points
        jsr     leaf_holds
        bhs     second@
        inc     <qix_met
second@ ldx     <qix_points+2
        jsr     leaf_holds
        bhs     judge@
        inc     <qix_met
        inc     <qix_met
judge@  lda     <qix_met
        ora     <leaves_full
        cmpa    #BOTH_QIX
        blo     sides@
        ldx     <leaves_end
        stx     <leaf_next
        rts
sides@  lda     <leaf_size
        cmpa    #2
        lbeq    spread_cell
        lda     #LEAF_CLEAR
        sta     <leaf_clear
        ldd     <leaf_origin
        incb
        ldx     #-$100
        bsr     spread_up
        ldd     <leaf_origin
        inca
        ldx     #-1
        bsr     spread_across
        clra
        sta     LATCH_COLUMN
        ldx     <leaf_next
        lda     <leaf_clear
        ora     -1,x
        sta     -1,x
        ldd     <leaf_origin
        adda    <leaf_size
        incb
        ldx     #$100
        bsr     spread_up
        ldd     <leaf_origin
        inca
        addb    <leaf_size
        ldx     #1
; List the leaves across one side. What two leaves share is all wall or all open.
; In:  D = the side's first odd pixel, X = a step outwards.  Clobbers D, X, U.
spread_across
        ldu     #side_point
        bra     spread_side
spread_up
        ldu     #side_point+1
spread_side
        std     <side_point
        stx     <side_outward
        lda     <leaf_size
pixel@  sta     <side_remaining
        ldd     <side_point
        std     LATCH
        ldx     <side_outward
        leax    d,x
        lda     PIXEL
        bita    #SOLID_BIT
        beq     open@
        clr     <leaf_clear
        ldb     #-2
        bra     pass@
open@   tfr     x,d
        bsr     list_leaf
pass@   tfr     b,a
        negb
        addb    ,u
        stb     ,u
        adda    <side_remaining
        beq     done@
        bcs     pixel@
done@   rts

; spread_leaf's sides for a leaf of one cell, as half of all leaves are.
spread_cell
        ldu     <leaf_origin
        leax    1,u
        leay    1-$100,u
        bsr     side@
        leax    $100,u
        leay    -1,x
        bsr     side@
        leax    2,x
        leay    1,x
        bsr     side@
        leax    $FF,x
        leay    $100,x
side@   stx     LATCH                   ; X = the pixel between, Y = the next cell
        lda     PIXEL
        bita    #SOLID_BIT
        bne     done@
        sty     LATCH
        lda     PIXEL
        bita    #SCRATCH_BIT
        bne     done@
        pshs    x
        tfr     y,d
        bsr     list_leaf
        puls    x
done@   rts

; Out: C set if cell X is in the leaf.  Clobbers D.
leaf_holds
        tfr     x,d
        suba    <leaf_origin
        cmpa    <leaf_size
        bhs     done@
        subb    <leaf_origin+1
        cmpb    <leaf_size
done@   rts

; List the leaf that holds a cell, unless it is listed. Most leaves are small, so the search
; climbs from the cell to the first split block.
; In:  D = an open cell.  Out: B = minus the leaf's size.  Clobbers A, X.
list_leaf
        std     <sought_cell
        ldx     #quadtree_levels
climb@  leax    LEVEL_BYTES,x
        ldd     <sought_cell
        anda    ,x
        andb    ,x
        ora     1,x
        orb     2,x
        std     LATCH
        lda     PIXEL
        bita    #SOLID_BIT+MARK_BIT
        beq     climb@
        ldd     <sought_cell
        anda    -LEVEL_BYTES,x
        andb    -LEVEL_BYTES,x
        inca
        incb
        std     LATCH
        std     <sought_cell
        ldb     -LEVEL_BYTES,x
        lda     PIXEL
        bita    #SCRATCH_BIT
        bne     done@
        ldx     <leaves_end
        cmpx    #FILL_MARGIN_END
        beq     full@
        ora     #SCRATCH_BIT
        sta     PIXEL
        clra
        sta     LATCH_COLUMN
        pshs    b
        negb
        orb     #MARGIN_BIT
        stb     2,x
        ldd     <sought_cell
        pack_point
        std     ,x
        leax    LEAF_BYTES,x
        stx     <leaves_end
        puls    b,pc
full@   stb     <leaves_full
done@   rts

; Paint a leaf, with its left and bottom sides wherever they are not wall.
paint_leaf
        ldx     <leaf_size
        cmpx    #2*256
        beq     paint_cell
        std     LATCH
        addb    <leaf_size
        stb     <rect_ceiling
        ldb     PIXEL
        bitb    #SOLID_BIT
        bne     walled@
        ldb     <leaf_clear
        beq     walled@
        ldb     <leaf_size
        std     <rect_column
        ldb     <leaf_origin+1
        decb
        stb     <rect_floor
        jmp     paint_rectangle
;@class paint
walled@ ldu     <filled_pixels
        ldx     #LATCH_ROW
        lda     <leaf_origin+1
        bsr     paint_side
        ldx     #LATCH_COLUMN
        ldd     <leaf_origin
        std     LATCH
        bsr     paint_side
        stu     <filled_pixels
        ldd     <leaf_origin
        stb     <rect_floor
        inca
        ldb     <leaf_size
        decb
        std     <rect_column
        jmp     paint_rectangle

; Paint the open pixels along a side, counting them in U.
; In:  X = the half of the latch that moves, A = its first value.  Clobbers D, Y.
paint_side
        ldb     <leaf_size
        stb     <side_remaining
pixel@  sta     ,x
        ldb     PIXEL
        bitb    #SOLID_BIT
        bne     next@
        ldb     <paint_pens
        stb     PIXEL
        leau    1,u
next@   inca
        dec     <side_remaining
        bne     pixel@
        rts

; paint_leaf for a leaf of one cell.
paint_cell
        ldu     <filled_pixels
        ldx     #PIXEL
        bsr     column@
        ldd     <leaf_origin
        inca
column@ incb
        std     LATCH
        bsr     pixel@
        decb
        stb     LATCH_ROW
pixel@  lda     ,x
        bita    #SOLID_BIT
        bne     done@
        lda     <paint_pens
        sta     ,x
        leau    1,u
        stu     <filled_pixels
done@   rts
