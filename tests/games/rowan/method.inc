; 1 = flag the edges of one side and fill between them, 2 = flood from the Qix and sweep
METHOD  equ     1
