//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each lane does readPlain's operations in readPlain's order, with no fused
// multiply-add, so the two agree bit for bit. Y0 to Y2 hold e, Y3 to Y5 hold n,
// and Y6 to Y8 the grades.

#define EACH(step) \
	step(0, Y0, Y3, Y6, Y9)   \
	step(32, Y1, Y4, Y7, Y10) \
	step(64, Y2, Y5, Y8, Y11)

#define CLEAR(at, e, n, g, x) \
	VXORPD  e, e, e \
	VMOVAPD Y12, n  \
	VXORPD  g, g, g

// x = length·node + start, with those in Y12 and Y13, and g = Y14.
#define PLACE(at, e, n, g, x) \
	VMULPD  (lobattoRule_at+at)(R8), Y12, x \
	VADDPD  Y13, x, x                       \
	VMOVAPD Y14, g

#define HORNER(at, e, n, g, x) \
	VMULPD x, g, g \
	VADDPD Y12, g, g

#define FLOOR(at, e, n, g, x) VMAXPD Y12, g, g

// The trace's own e and n go to Y14 and Y15, from its ratio in Y9 to Y12.
#define IMPLY(g) \
	VMULPD g, Y10, Y14                  \
	VADDPD Y9, Y14, Y14                 \
	VMULPD g, Y12, Y15                  \
	VADDPD Y11, Y15, Y15                \
	VBROADCASTSD panel_leastN(DI), Y13 \
	VMAXPD Y13, Y15, Y15

#define HIGHEST(at, e, n, g, x) \
	IMPLY(g)                            \
	VDIVPD  Y15, Y14, Y14               \
	VMOVUPD Y14, (trace_heights+at)(SI) \
	VMAXPD  e, Y14, e

#define ADD(at, e, n, g, x) \
	IMPLY(g)                \
	VBROADCASTSD panel_gamma(DI), Y13 \
	VMULPD Y14, Y13, Y13    \
	VADDPD Y15, Y13, Y13    \
	VMULPD Y13, e, e        \
	VMULPD n, Y14, Y14      \
	VADDPD Y14, e, e        \
	VMULPD Y15, n, n

// With κ in Y12 and the ceiling in Y13.
#define DIVIDE(at, e, n, g, x) \
	VMULPD  e, Y12, x                 \
	VADDPD  n, x, x                   \
	VDIVPD  x, e, e                   \
	VMOVUPD e, (panel_heights+at)(DI) \
	VMINPD  e, Y13, e

#define WEIGH(at, sum) \
	VMULPD (lobattoRule_weights+at)(R8), Y0, sum   \
	VMULPD (lobattoRule_weights+at+32)(R8), Y1, Y9 \
	VADDPD Y9, sum, sum                            \
	VMULPD (lobattoRule_weights+at+64)(R8), Y2, Y9 \
	VADDPD Y9, sum, sum

DATA one<>+0(SB)/8, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $8

// func readAVX(p *panel, traces []trace, rule *lobattoRule)
TEXT ·readAVX(SB), NOSPLIT, $0-40
	MOVQ         p+0(FP), DI
	MOVQ         traces_base+8(FP), R10
	MOVQ         panel_heard(DI), CX
	MOVQ         rule+32(FP), R8
	VBROADCASTSD one<>(SB), Y12
	EACH(CLEAR)
	XORQ         R9, R9               // the arc whose grades are held

trace:
	BSFQ  CX, SI
	IMULQ $trace__size, SI
	ADDQ  R10, SI
	MOVQ  trace_arc(SI), AX
	TESTQ AX, AX
	JZ    imply
	CMPQ  AX, R9
	JEQ   imply

	MOVQ         AX, R9
	MOVQ         arc_powers(AX), BX
	MOVQ         (arc_powers+8)(AX), DX
	VBROADCASTSD arc_scale(AX), Y14
	VBROADCASTSD arc_middle(AX), Y15
	VBROADCASTSD panel_width(DI), Y12
	VBROADCASTSD panel_a(DI), Y13
	VSUBPD       Y15, Y13, Y13
	VMULPD       Y14, Y13, Y13
	VMULPD       Y14, Y12, Y12
	VBROADCASTSD (BX), Y14
	EACH(PLACE)
	DECQ         DX                     // an arc has at least two coefficients

power:
	ADDQ         $8, BX
	VBROADCASTSD (BX), Y12
	EACH(HORNER)
	DECQ         DX
	JNZ          power
	VXORPD       Y12, Y12, Y12
	EACH(FLOOR)

imply:
	VBROADCASTSD (trace_ratio+ratio_e0)(SI), Y9
	VBROADCASTSD (trace_ratio+ratio_e1)(SI), Y10
	VBROADCASTSD (trace_ratio+ratio_n0)(SI), Y11
	VBROADCASTSD (trace_ratio+ratio_n1)(SI), Y12
	CMPB         panel_highest(DI), $0
	JEQ          add
	EACH(HIGHEST)
	JMP          next

add:
	EACH(ADD)

next:
	LEAQ -1(CX), AX
	ANDQ AX, CX
	JNZ  trace

	VBROADCASTSD panel_kappa(DI), Y12
	VBROADCASTSD panel_ceiling(DI), Y13
	EACH(DIVIDE)
	WEIGH(0, Y3)
	WEIGH(96, Y4)
	WEIGH(192, Y5)
	WEIGH(288, Y6)
	VHADDPD      Y4, Y3, Y3
	VHADDPD      Y6, Y5, Y5
	VPERM2F128   $0x20, Y5, Y3, Y4
	VPERM2F128   $0x31, Y5, Y3, Y6
	VADDPD       Y6, Y4, Y4
	VMOVUPD      Y4, panel_sums(DI)
	VZEROUPPER
	RET
