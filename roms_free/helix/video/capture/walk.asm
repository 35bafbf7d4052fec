; Flooding a region a run at a time. Lines go from wall to wall, so a region has no holes, and its
; runs and doors form a tree: the flood needs no marks, only to know the door that it came by.
;
; Doors not yet entered wait on a stack of 192 in FILL_WORK. When that is full they wait in the
; picture, flagged in their lowest pixel, and a scan of the whole field collects them later.

DOOR_BYTES      equ     4               ; column, step, floor, ceiling

;@class decide
; Call a routine for each run of a region. It gets run_*, door_* and U = the top of the stack. It may
; clobber D, X, Y and U and paint that run and door, and may end the walk by setting walk_stopped.
; In:  D = a cell of the region, X = the routine.  Clobbers D, X, Y, U and FILL_WORK.
walk_region
        stx     <walk_visitor
        ldu     #FILL_WORK_END
        clr     <walk_spilled
        clr     <walk_stopped
        clr     <door_column
        sta     <run_column
        decb
        stb     <door_floor
        addb    #2
        stb     <door_ceiling
        jsr     measure_run
        lda     #-1
        ldb     <run_floor
        jsr     push_doors
        lda     #1
        sta     <door_step
ahead@  lda     <run_column
        adda    <door_step
        test_door
        bne     doors@
        cmpu    #FILL_WORK
        beq     doors@
        lda     <run_column
        ldb     <door_step
        adda    <door_step
        ldx     <run_floor
        pshu    d,x
visit@  pshs    u
        jsr     [walk_visitor]
        puls    u
next@   cmpu    #FILL_WORK_END
        beq     empty@
        pulu    d,x
        tst     <walk_stopped
        bne     next@
        std     <door_column
        stx     <door_floor
        adda    <door_step
        sta     <run_column
        cmpx    <run_floor              ; between level walls, a run is the last one again
        bne     measure@
        ldb     <run_floor
        std     LATCH
        lda     PIXEL
        ldb     <run_ceiling
        stb     LATCH_ROW
        anda    PIXEL
        bita    #SOLID_BIT
        bne     ahead@
measure@
        bsr     measure_run
        ldb     <door_ceiling           ; look back only where the run outreaches its door
        cmpb    <run_ceiling
        beq     below@
        bsr     push_doors_back
below@  ldb     <run_floor
        cmpb    <door_floor
        beq     ahead@
        lda     <door_floor
        sta     <door_limit
        bsr     push_doors_back
        bra     ahead@
doors@  ldb     <run_ceiling
        stb     <door_limit
        lda     <door_step
        ldb     <run_floor
        bsr     push_doors
        bra     visit@
empty@  lda     <walk_spilled
        beq     done@
        jsr     collect_doors
        bra     next@
done@   rts

; Stretch the door's rows to the walls of run_column.
; Out: run_floor, run_ceiling, door_limit, door_test.  Clobbers D, X.
measure_run
        lda     <run_column
        ldb     <door_floor
        map_point
        leax    2,x
        lda     #SOLID_BIT
down@   bita    ,--x
        beq     down@
        tfr     x,d
        stb     <run_floor
        ldb     <door_ceiling
        tfr     d,x
        lda     #SOLID_BIT
up@     bita    ,x++
        beq     up@
        tfr     x,d
        subb    #2
        stb     <run_ceiling
        stb     <door_limit
        choose_door_test
        rts

push_doors_back
        lda     <door_step
        nega
; Push the doors on one side of the run.
; In:  A = 1 or -1 for the side, B = the row to start at, door_limit, U.  Clobbers D, X.
push_doors
        sta     <walk_step
        adda    <run_column
door@   jsr     next_door
        beq     done@
        bsr     push_door
        ldb     <found_ceiling
        bra     door@
done@   rts

; In:  A = column, walk_step, found_floor, found_ceiling, U.  Clobbers B, X.
push_door
        cmpu    #FILL_WORK
        beq     spill_door
        ldb     <walk_step
        ldx     <found_floor
        pshu    d,x
        rts

spill_door
        ldb     <found_floor
        incb
        std     LATCH
        ldb     <walk_step
        stb     <walk_spilled
        andb    #MARK_BIT               ; set for a step of -1
        orb     #SCRATCH_BIT
        orb     PIXEL
        stb     PIXEL
        rts

; Move the doors that wait in the picture to the stack, as many as fit.
; In:  U.  Clobbers D, X.
collect_doors
        clr     <walk_spilled
        lda     #FIELD_TOP
        sta     <door_limit
        lda     #FIELD_LEFT+2
column@ sta     <door_column
        ldb     #FIELD_BOTTOM
resume@ cmpb    #FIELD_TOP
        beq     next@
        lda     <door_column
        map_point
        leax    1,x
        lda     #SCRATCH_BIT
pixel@  bita    ,x++
        bne     door@
        addb    #2
        cmpb    #FIELD_TOP
        bne     pixel@
next@   lda     <door_column
        adda    #2
        cmpa    #FIELD_RIGHT
        bne     column@
        rts
door@   lda     ,--x
        anda    #MARK_BIT
        beq     step@
        lda     #-2
step@   inca
        sta     <walk_step
        lda     ,x
        anda    #~(SCRATCH_BIT+MARK_BIT)&$FF
        sta     ,x
        lda     <door_column
        jsr     next_door
        bsr     push_door
        ldb     <found_ceiling
        bra     resume@

; A walk's routine: add the Qix that are in the run to qix_met. Clobbers D.
meet_qix
        lda     <run_column
        cmpa    <qix_points
        beq     first@
        cmpa    <qix_points+2
        beq     second@
        rts
first@  ldd     <qix_points
        bsr     run_holds
        bcc     second@
        lda     #1
        bsr     met@
second@ ldd     <qix_points+2
        bsr     run_holds
        bcc     done@
        lda     #2
met@    ora     <qix_met
        sta     <qix_met
done@   rts

; Out: C set if cell D is in the run.
run_holds
        cmpa    <run_column
        bne     no@
        cmpb    <run_floor
        blo     no@
        cmpb    <run_ceiling
        rts
no@     andcc   #$FE
        rts

; Paint the whole region that holds cell D. Clobbers D, X, Y, U and FILL_WORK.
paint_region
        ldx     #visit@
        jmp     walk_region
visit@  lda     <door_column
        beq     run@
        ldx     <door_floor
        cmpx    <run_floor
        bne     door@
        cmpx    <rect_floor
        bne     door@
        suba    <rect_column            ; both have the rectangle's rows: widen it if they touch it
        ldb     <door_step
        bmi     left@
        cmpa    <rect_width
        beq     widen@
apart@  lda     <door_column
door@   jsr     paint_span
run@    lda     <run_column
        ldx     <run_floor
        jmp     paint_span
left@   inca
        bne     apart@
        lda     <run_column
        sta     <rect_column
widen@  ldb     <rect_width
        addb    #2
        stb     <rect_width
        rts
