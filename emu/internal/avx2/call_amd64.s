//go:build unix || windows

#include "textflag.h"
#include "go_asm.h"

// The frame holds the caller's MXCSR. Generated code pushes at most two return addresses below it,
// which the stack's guard area has room for.
TEXT ·call(SB), NOSPLIT, $8-48
	MOVQ    wave+8(FP), BX
	MOVQ    const_waveRows(BX), R12
	MOVQ    frame+16(FP), R13
	MOVQ    budget+24(FP), R15
	STMXCSR (SP)
	MOVL    (SP), AX
	ANDL    $~63, AX // without the flags that arithmetic sets
	MOVL    AX, (R13)
	MOVQ    entry+0(FP), AX
	CALL    AX
	VZEROUPPER
	MOVQ    R15, left+32(FP)
	MOVQ    AX, why+40(FP)

	MOVL    (SP), AX
	ANDL    $~63, AX
	CMPL    AX, (R13)
	JEQ     done
	LDMXCSR (SP)

done:
	RET
