package raster

// lanes is the number of pixels that the vector kernels blend at once.
const lanes = 8

func fillRun(run []pixel, colour pixel) {
	const seed = 32
	for i := range run[:min(len(run), seed)] {
		run[i] = colour
	}
	for done := seed; done < len(run); done *= 2 {
		copy(run[done:], run[:done])
	}
}

// blendRun lays one colour over a run of pixels.
func blendRun(run []pixel, colour pixel) {
	if whole := len(run) &^ (lanes - 1); vectorised && whole > 0 {
		blendRunVector(&run[0], whole, colour)
		run = run[whole:]
	}
	for i, under := range run {
		run[i] = colour.over(under)
	}
}

// blendBlock lays a block of src over dst. Each slice starts at the block's top left pixel.
func blendBlock(dst []pixel, dstStride int, src []pixel, srcStride, width, height int) {
	done := 0
	if vectorised && width >= lanes {
		done = width &^ (lanes - 1)
		_, _ = dst[(height-1)*dstStride+done-1], src[(height-1)*srcStride+done-1]
		blendBlockVector(&dst[0], dstStride, &src[0], srcStride, done, height)
	}
	if done == width {
		return
	}
	for y := range height {
		under := dst[y*dstStride:][done:width]
		for x, p := range src[y*srcStride:][done:width] {
			if p != 0 {
				under[x] = p.over(under[x])
			}
		}
	}
}

// blendMask lays a colour over a run of pixels, as far as each is covered.
func blendMask(run []pixel, coverage []uint8, colour pixel) {
	for i, share := range coverage {
		if share != 0 {
			run[i] = colour.faded(uint32(share)).over(run[i])
		}
	}
}
