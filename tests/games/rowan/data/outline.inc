; Method 1's geometry. The video CPU sends an outline's corners as it finds them.
;@class decide

; In: D = the first point.
begin_outline
        std     <last_corner
        std     box_left
        std     box_right
        clr     holds_qix
        rts

; Widen the box, and see whether this leg crosses a ray going left from the Qix.
; In: D = the next corner.
add_corner
        cmpa    box_left
        bhs     >
        sta     box_left
!       cmpa    box_right
        bls     >
        sta     box_right
!       cmpb    box_bottom
        bhs     >
        stb     box_bottom
!       cmpb    box_top
        bls     >
        stb     box_top
!       pshs    d
        cmpa    qix_cell
        bhi     done@
        cmpb    qix_cell+1
        rola                    ; bit 0: this end is below the ray
        ldb     <last_corner+1
        cmpb    qix_cell+1
        adca    #0
        anda    #1
        eora    holds_qix
        sta     holds_qix
done@   puls    d
        std     <last_corner
        rts
