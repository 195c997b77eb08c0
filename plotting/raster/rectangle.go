package raster

func (q *queue) addRectangle(r box, colour pixel) {
	bounds := q.target.bounds()
	r = box{bounds.nearest(r.min), bounds.nearest(r.max)}
	if r.min.x == r.max.x || r.min.y == r.max.y {
		return
	}
	q.rectangles = append(q.rectangles, r)
	touched := r.pixels()
	q.add(touched.Min.Y, touched.Max.Y, command{kind: paintRectangle, colour: colour, from: len(q.rectangles) - 1})
}

func (p *painter) rectangle(r box) {
	touched := r.pixels()
	left, right := touched.Min.X, touched.Max.X-1
	leftShare, rightShare := overlap(left, r.min.x, r.max.x), overlap(right, r.min.x, r.max.x)
	for y := max(touched.Min.Y, p.top); y < min(touched.Max.Y, p.bottom); y++ {
		row, colour := p.queue.target.row(y), p.colour.faded(overlap(y, r.min.y, r.max.y))
		row[left] = colour.faded(leftShare).over(row[left])
		if right > left {
			blendRun(row[left+1:right], colour)
			row[right] = colour.faded(rightShare).over(row[right])
		}
	}
}

// overlap is the share of pixel i, out of 255, that lies between from and to.
func overlap(i int, from, to float64) uint32 {
	return uint32((min(to, float64(i+1))-max(from, float64(i)))*255 + 0.5)
}
