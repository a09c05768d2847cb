//go:build unix || windows

#include "textflag.h"
#include "go_asm.h"

// NEXT moves DX on to the next wavefront of the group, which lies from SI to DI.
#define NEXT \
	ADDQ    $const_waveBytes, DX \
	CMPQ    DX, DI               \
	CMOVQEQ SI, DX

// call does what jit.Call describes. Its own frame holds the caller's MXCSR, and the budget before the last
// entry. Generated code pushes at most four return addresses below that, which the stack's guard area has room for.
TEXT ·call(SB), NOSPLIT, $16-8
	MOVQ    frame+0(FP), R13
	MOVQ    const_callWave(R13), BX
	MOVQ    const_callBudget(R13), R15
	STMXCSR (SP)
	MOVL    (SP), AX
	ANDL    $~63, AX // without the flags that arithmetic sets
	MOVL    AX, (R13)
	MOVQ    const_callEntry(R13), AX
	MOVQ    R15, const_callTurn(R13)

turn:
	MOVQ const_waveRows(BX), R12
	MOVQ R15, 8(SP)
	CALL AX
	MOVQ 8(SP), CX
	SUBQ R15, CX
	ADDQ CX, const_waveExecuted(BX)

	MOVQ  const_callFirst(R13), SI
	MOVQ  const_callEnd(R13), DI
	CMPQ  AX, $const_stopped
	JNE   out
	TESTQ R15, R15
	JEQ   out
	CMPQ  SI, DI
	JEQ   out
	MOVQ  BX, DX

search:
	NEXT
	CMPB const_waveState(DX), $const_running
	JEQ  found
	CMPQ DX, BX
	JNE  search
	XORL CX, CX

open:
	NEXT
	CMPB    const_waveState(DX), $const_atBarrier
	JNE     ended
	MOVB    $const_running, const_waveState(DX)
	TESTQ   CX, CX
	CMOVQEQ DX, CX

ended:
	CMPQ  DX, BX
	JNE   open
	CMPB  const_waveState(BX), $const_running
	JEQ   resume
	MOVQ  CX, DX
	TESTQ DX, DX
	JEQ   out

found:
	MOVQ  DX, BX
	MOVQ  R15, const_callTurn(R13)

resume:
	MOVL  const_waveMode(BX), CX
	CMPQ  CX, const_callMode(R13)
	JNE   out
	MOVQ  const_wavePC(BX), DX
	MOVQ  DX, CX
	SUBQ  const_callCodeBase(R13), CX
	CMPQ  CX, const_callCodeBytes(R13)
	JCC   out
	TESTQ $3, CX
	JNE   out
	MOVQ  const_callEntries(R13), AX
	MOVQ  (AX)(CX*2), AX
	JMP   turn

out:
	VZEROUPPER
	MOVQ BX, const_callWave(R13)
	MOVQ R15, const_callBudget(R13)
	MOVQ AX, const_callExit(R13)

	MOVL    (SP), AX
	ANDL    $~63, AX
	CMPL    AX, (R13)
	JEQ     done
	LDMXCSR (SP)

done:
	RET
