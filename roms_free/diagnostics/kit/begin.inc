; What every diagnostic starts with. A diagnostic is one source for all three CPUs: the build defines DATA_CPU,
; VIDEO_CPU or SOUND_CPU. It supplies `main`, and `irq`, `firq` and `swi` where it wants them. Whatever a CPU
; observes it passes to `report`, and so it ends up in pixels.

        ifdef   SOUND_CPU
        include "sound.inc"
        else
        include "m6809.inc"
        endc
