package plotting

import "image/color"

// At is the colour of a value, for Dots that share a Field's scale.
func (s ColourScale) At(value float64) color.NRGBA { return s.colour(value) }
