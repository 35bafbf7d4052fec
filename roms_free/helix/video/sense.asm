; The data CPU cannot see the picture, so this tells it the ways on from each actor's grid point.

; read_at offset: A = the pixel that far from point X
read_at macro
        leau    \1,x
        stu     LATCH
        lda     PIXEL
        endm

; Shift into B a 1 if the cell at this offset is solid.
sense_cell      macro
        read_at \1
        asla
        asla
        rolb
        endm

; Shift into B a 1 unless the pixel at this offset is line, and into sensed_walls a 1 if it is wall.
sense_edge      macro
        read_at \1
        anda    #PEN_BITS
        cmpa    #PEN_LINE
        rolb
        eora    #PEN_WALL
        cmpa    #1
        rol     sensed_walls
        endm

; Shift into B a 1 unless the pixel at this offset is line.
sense_ahead     macro
        read_at \1
        anda    #PEN_BITS
        cmpa    #PEN_LINE
        rolb
        endm

;@class sprites
sense_actors
        pshs    u
        ldy     #actors
actor@  ldd     ACTOR_POINT,y
        beq     next@
        tfr     d,x
        anda    #1
        andb    #1
        subd    #0
        bne     next@
        bsr     sense_actor
next@   leay    ACTOR_SIZE,y
        cmpy    #marker
        bls     actor@
        puls    u,pc

; In: Y = actor, X = its point.  Clobbers D, U.
sense_actor
        clr     sensed_walls
        sense_edge -256
        sense_edge -1
        sense_edge 256
        sense_edge 1
        comb
        andb    #$0F
        stb     ACTOR_LINES,y
        lda     sensed_walls
        sta     ACTOR_WALLS,y
        sense_cell -256+1               ; each cell takes the bit of the direction before it, clockwise
        sense_cell -256-1
        sense_cell 256-1
        sense_cell 256+1
        comb
        lda     ACTOR_POINT,y           ; the black outside the border is not open space
        cmpa    #FIELD_LEFT
        bne     right@
        andb    #UP+RIGHT
right@  cmpa    #FIELD_RIGHT
        bne     top@
        andb    #DOWN+LEFT
top@    lda     ACTOR_POINT+1,y
        cmpa    #FIELD_TOP
        bne     bottom@
        andb    #RIGHT+DOWN
bottom@ cmpa    #FIELD_BOTTOM
        bne     edges@
        andb    #LEFT+UP
edges@  andb    #$0F
        stb     sensed_cells
        aslb                            ; B = the open cells on each direction's other side
        bitb    #$10
        beq     live@
        eorb    #$11
live@   tfr     b,a
        eora    sensed_cells
        sta     ACTOR_LIVE,y
        cmpy    #marker
        beq     sense_marker
        rts

; In: as sense_actor, and B = the open cells anticlockwise of each direction
sense_marker
        andb    sensed_cells
        stb     sensed_cells
        sense_ahead -512
        sense_ahead -2
        sense_ahead 512
        sense_ahead 2
        andb    sensed_cells
        stb     sensed_cells
        ldb     ACTOR_LINES,y
        comb
        andb    sensed_cells
        stb     ACTOR_OPEN,y
        stx     LATCH
        lda     PIXEL
        anda    #PEN_BITS
        sta     ACTOR_PEN,y
        rts
