; As crtc_retiming, with the width of the picture changing too.

RESIZING        equ     1
        include "crtc_retiming.asm"
