//go:build !purego

#include "textflag.h"

// Each lane does sweepPlain's operations in sweepPlain's order, with no fused
// multiply-add, so the two agree bit for bit.

// w += gain * (toward - w), with toward in Y4.
#define PULL(at) \
	VMOVUPD at(SI), Y6     \
	VSUBPD  Y6, Y4, Y7     \
	VMULPD  at(R8), Y7, Y7 \
	VADDPD  Y7, Y6, Y6     \
	VMOVUPD Y6, at(SI)

// sum += (from - w)², with from in Y5.
#define MEASURE(w, sum) \
	VSUBPD w, Y5, Y7  \
	VMULPD Y7, Y7, Y7 \
	VADDPD Y7, sum, sum

// func sweepAVX(values, gains, toward, from, distances []float64)
TEXT ·sweepAVX(SB), NOSPLIT, $0-120
	MOVQ values_base+0(FP), SI
	MOVQ gains_base+24(FP), R8
	MOVQ gains_len+32(FP), R9
	MOVQ toward_base+48(FP), R10
	MOVQ from_base+72(FP), R11
	MOVQ from_len+80(FP), DX
	MOVQ distances_base+96(FP), DI
	MOVQ distances_len+104(FP), CX

block:
	SUBQ   $16, CX
	JL     done
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	VXORPD Y2, Y2, Y2
	VXORPD Y3, Y3, Y3
	XORQ   AX, AX
	TESTQ  R9, R9
	JZ     measure

pull:
	VBROADCASTSD (R10)(AX*8), Y4
	VBROADCASTSD (R11)(AX*8), Y5
	PULL(0)
	MEASURE(Y6, Y0)
	PULL(32)
	MEASURE(Y6, Y1)
	PULL(64)
	MEASURE(Y6, Y2)
	PULL(96)
	MEASURE(Y6, Y3)
	ADDQ $128, SI
	INCQ AX
	CMPQ AX, DX
	JL   pull
	ADDQ $128, R8
	JMP  store

measure:
	VBROADCASTSD (R11)(AX*8), Y5
	MEASURE(0(SI), Y0)
	MEASURE(32(SI), Y1)
	MEASURE(64(SI), Y2)
	MEASURE(96(SI), Y3)
	ADDQ $128, SI
	INCQ AX
	CMPQ AX, DX
	JL   measure

store:
	VMOVUPD Y0, 0(DI)
	VMOVUPD Y1, 32(DI)
	VMOVUPD Y2, 64(DI)
	VMOVUPD Y3, 96(DI)
	ADDQ    $128, DI
	JMP     block

done:
	VZEROUPPER
	RET
