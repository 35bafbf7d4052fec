; seeker: flood outwards from the Qix only as far as the new line, then fill the line's other side.

side_cells      equ     FILL_DIRECT+0   ; a cell on each side of the line
far_cell        equ     FILL_DIRECT+4

; In:  qix_points.  Out: qix_split.  Clobbers D, X, Y, U.
user_capture
        jsr     line_sides
        stx     <side_cells
        stu     <side_cells+2
        ldd     <qix_points
        bsr     find_far_side
        pshs    d
        ldd     <qix_points+2           ; a lone Qix is listed twice
        cmpd    <qix_points
        beq     paint@
        bsr     find_far_side
        cmpd    ,s
        beq     paint@
        inc     <qix_split
        puls    d,pc
paint@  puls    d
        jmp     paint_region

; In:  D = a Qix's cell.  Out: D = the side cell that it cannot reach.  Clobbers X, Y, U.
find_far_side
        ldx     #visit_run
        jsr     walk_region
        ldd     <far_cell
        rts

; walk_region's visitor: stop at the run that holds either side cell.
visit_run
        ldd     <side_cells
        ldx     <side_cells+2
        bsr     try@
        ldd     <side_cells+2
        ldx     <side_cells
try@    cmpa    <run_column
        bne     done@
        cmpb    <run_floor
        blo     done@
        cmpb    <run_ceiling
        bhi     done@
        stx     <far_cell
        inc     <walk_stopped
done@   rts
