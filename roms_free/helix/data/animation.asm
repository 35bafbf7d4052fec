; Arrival, death, and flashing the field.

;@class other
; Rays close in on the marker's place, and become it. Clobbers everything.
show_arrival
        clr     phase
        ldd     #SOUND_ARRIVAL*256+LOOP_SILENCE
        std     sound_effect
        clrb
frame@  ldu     #arrival_sweeps
        jsr     send_sweeps
        jsr     next_frame
        incb
        cmpb    #ARRIVAL_FRAMES
        bne     frame@
        jsr     hide_actors
        ldd     home_point
        std     marker+ACTOR_POINT
        ldb     #UP                     ; between grid points, it must face along its wall
        lsra
        bcc     face@
        ldb     #RIGHT
face@   stb     marker+ACTOR_HEADING
        clr     marker+ACTOR_TRAVEL
        set_byte marker+ACTOR_SHAPE,SHAPE_MARKER
        jmp     next_frame

; The scene freezes and flashes, the marker bursts, and its line is rubbed out. Clobbers everything.
show_death
        set_byte phase,PHASE_DEATH
        ldd     #SOUND_DEATH*256+LOOP_SILENCE
        std     sound_effect
        ldx     marker+ACTOR_POINT
        stx     home_point
        ldd     #BANK_DEATH*256+DEATH_FREEZE_FRAMES
        bsr     flash_field
        ldb     #BANK_SLOW
        subb    line_fast
        jsr     send_bank
        jsr     hide_actors
        clrb
frame@  ldu     #burst_sweeps
        bsr     send_sweeps
        jsr     next_bare_frame
        incb
        cmpb    #DEATH_BURST_FRAMES
        bne     frame@
        tst     drawing
        beq     qix@
        command CMD_ERASE_TRAIL
        ldd     line_origin
        std     home_point
        std     ,x++
        end_command
qix@    jsr     next_bare_frame
        jmp     erase_qix

; In: A = palette bank, B = frames.  Clobbers D, X.
flash_field
        pshs    d
frame@  ldb     #BANK_FAST
        lda     1,s
        bita    #8                      ; three and a half flashes a second
        beq     bank@
        ldb     ,s
bank@   jsr     send_bank
        jsr     next_frame
        dec     1,s
        bne     frame@
        puls    d,pc

; A sweep moves along a set of rays, giving them a colour or rubbing them out.
SWEEP_START     equ     0               ; its first frame
SWEEP_FRAMES    equ     1
SWEEP_SPEED     equ     2               ; negative for inwards
SWEEP_PAINT     equ     3               ; the colour and the set, as CMD_RAYS takes them
SWEEP_SIZE      equ     5
NO_MORE_SWEEPS  equ     $FF

; flying_rays set, colour, speed, frames that the tail lags, frames until all is gone
flying_rays     macro
        fcb     0,\5-\4,\3,\2,\1
        fcb     \4,\5-\4,\3,0,\1
        endm

arrival_sweeps
        flying_rays RAYS_MAIN,SPRITE_BLUE,-ARRIVAL_RAY_SPEED,ARRIVAL_RAY_LAG,ARRIVAL_FRAMES
        fcb     NO_MORE_SWEEPS
burst_sweeps
        flying_rays RAYS_BETWEEN,SPRITE_RED,EMBER_RAY_SPEED,EMBER_RAY_LAG,DEATH_BURST_FRAMES
        flying_rays RAYS_MAIN,SPRITE_WHITE,BURST_RAY_SPEED,BURST_RAY_LAG,DEATH_BURST_FRAMES
        fcb     NO_MORE_SWEEPS

; Send one frame's part of each sweep, round home_point.
; In: U = the sweeps, B = the frame.  Clobbers A, X, U.
send_sweeps
        pshs    b
sweep@  ldb     ,s
        subb    SWEEP_START,u
        cmpb    SWEEP_FRAMES,u
        bhs     next@
        command CMD_RAYS
        lda     SWEEP_SPEED,u
        bpl     radii@
        nega
        comb
        addb    SWEEP_FRAMES,u
radii@  sta     3,x
        mul
        stb     2,x
        addb    3,x
        stb     3,x
        ldd     home_point
        std     ,x
        ldd     SWEEP_PAINT,u
        std     4,x
        leax    6,x
        end_command
next@   leau    SWEEP_SIZE,u
        lda     ,u
        cmpa    #NO_MORE_SWEEPS
        bne     sweep@
        puls    b,pc
