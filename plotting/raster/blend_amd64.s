//go:build !purego

#include "textflag.h"

#define BROADCAST(value, x, y) \
	MOVL         value, AX \
	VMOVD        AX, x     \
	VPBROADCASTD x, y

#define CONSTANTS \
	BROADCAST($0x00ff00ff, X8, Y8) \
	BROADCAST($0x00800080, X9, Y9) \
	BROADCAST($0x01010101, X10, Y10)

// SHARE puts 255 - alpha of the pixels in Y0 into both 16-bit halves of Y1.
#define SHARE \
	VPSRLD $24, Y0, Y1 \
	VPSLLD $16, Y1, Y2 \
	VPOR   Y2, Y1, Y1  \
	VPXOR  Y8, Y1, Y1

// OVER lays Y0 over eight pixels in memory, fading their even and odd bytes
// apart. (v + 128) * 257 >> 16 is v / 255, rounded.
#define OVER(under) \
	VMOVDQU  under, Y2   \
	VPSRLW   $8, Y2, Y3  \
	VPAND    Y8, Y2, Y2  \
	VPMULLW  Y1, Y2, Y2  \
	VPMULLW  Y1, Y3, Y3  \
	VPADDW   Y9, Y2, Y2  \
	VPADDW   Y9, Y3, Y3  \
	VPMULHUW Y10, Y2, Y2 \
	VPMULHUW Y10, Y3, Y3 \
	VPSLLW   $8, Y3, Y3  \
	VPOR     Y3, Y2, Y2  \
	VPADDD   Y0, Y2, Y2  \
	VMOVDQU  Y2, under

// func blendRunVector(run *pixel, width int, colour pixel)
TEXT ·blendRunVector(SB), NOSPLIT, $0-20
	MOVQ run+0(FP), DI
	MOVQ width+8(FP), CX
	MOVL colour+16(FP), BX
	CONSTANTS
	BROADCAST(BX, X0, Y0)
	SHARE

next:
	OVER((DI))
	ADDQ $32, DI
	SUBQ $8, CX
	JGT  next
	VZEROUPPER
	RET

// func blendBlockVector(dst *pixel, dstStride int, src *pixel, srcStride, width, height int)
TEXT ·blendBlockVector(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ dstStride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ width+32(FP), CX
	MOVQ height+40(FP), DX
	CONSTANTS

row:
	XORQ BX, BX

next:
	VMOVDQU (SI)(BX*4), Y0
	SHARE
	OVER((DI)(BX*4))
	ADDQ    $8, BX
	CMPQ    BX, CX
	JLT     next
	LEAQ    (DI)(R8*4), DI
	LEAQ    (SI)(R9*4), SI
	DECQ    DX
	JGT     row
	VZEROUPPER
	RET
