; HELIX video ROM: sleeps until the data CPU sends a command list (commands.inc), and runs it.
; FIRQ is masked, and only ends a SYNC, everywhere but in a paced capture.

        include "../hardware.inc"
        include "../pens.inc"
        include "../memory.inc"
        include "../commands.inc"
        include "variables.inc"

        setdp   VIDEO_PAGE
        org     ROM_START

;@class other
reset
        ldx     #crtc_registers         ; first, so that frame 1 already has its true length
        clra
crtc@   ldb     ,x+
        std     CRTC_SELECT
        inca
        cmpa    #16
        bne     crtc@
        orcc    #$50
        lds     #VIDEO_STACK_END
        lda     #VIDEO_PAGE
        tfr     a,dp
        lda     #FILL_NONE
        sta     fill_strategy
        jsr     clear_video_ram
        jsr     load_palettes
        jsr     capture_reset
        jsr     empty_log

;@class waiting
; The data CPU strobes at each VSYNC, and again when it has a list.
await_commands
        sync
;@class other
        ldx     log_top
        cmpx    #line_log_end
        beq     list@
        jsr     write_log
;@class waiting
list@   lda     FIRQ_CLEAR
        lda     video_busy
        beq     await_commands
;@class other
        ldu     #command_list
; Each command takes U = its arguments and returns U = the next command.
next_command
        ldb     ,u+
        ldx     #command_table
        jsr     [b,x]
        bra     next_command

end_list
        leas    2,s
        lda     FIRQ_CLEAR              ; or a late strobe would have the log written in mid-picture
        clr     video_busy
;@event frame_done
        bra     await_commands

end_list_and_signal
        leas    2,s
        clr     video_busy
        lda     FIRQ_OTHER
;@event frame_done
        bra     await_commands

command_table
        fdb     end_list,end_list_and_signal,start_field,set_strategy,select_strategy
        fdb     draw_segment,run_capture,burn_pixel,erase_trail,step_qix,erase_qix_line
        fdb     try_sprites,finish_sprites,sense_actors,peek_pixel,draw_text,draw_rectangle
        fdb     draw_logo,select_bank,copy_bytes,swap_field
        fdb     queue_qix_step,queue_qix_erase,draw_rays

crtc_registers
        fcb     40,32,35,3,31,17,32,32,0,7,0,0,0,0,0,0

peek_pixel
        pulu    x
        stx     LATCH
        lda     PIXEL
        sta     peeked_pixel
        rts

copy_bytes
        pulu    x,y
        ldb     ,u+
byte@   lda     ,x+
        sta     ,y+
        decb
        bne     byte@
        rts

unused_interrupt
        rti

        include "palette.asm"
        include "field.asm"
        include "pacing.asm"
        include "qix_lines.asm"
        include "sprites.asm"
        include "line_log.asm"
        include "rays.asm"
        include "shapes.asm"
        include "sense.asm"
        include "text.asm"
        include "fonts.asm"
        include "stash.asm"

        ifgt    *-GAME_ROM_END
        error   the game's part of the video ROM runs into the capture code
        endc

        include "capture/capture.inc"

        org     VECTORS
        fdb     unused_interrupt,unused_interrupt,unused_interrupt,frame_alarm
        fdb     unused_interrupt,unused_interrupt,unused_interrupt,reset
