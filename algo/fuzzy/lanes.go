package fuzzy

// The norms on all the inner nodes of an interval, with the norm chosen once.

// applyAll combines each grade with a strength.
func (t TNorm) applyAll(strength float64, grades *[5]float64, gamma float64) {
	switch {
	case t == Minimum:
		for i := range grades {
			grades[i] = lower(strength, grades[i])
		}
	case t == EinsteinProduct && strength <= 1:
		for i := range grades {
			grades[i] = einsteinProduct(strength, grades[i])
		}
	case t == HamacherProduct && strength <= 1:
		for i := range grades {
			grades[i] = hamacherProduct(strength, grades[i], gamma)
		}
	case t == Product:
		for i := range grades {
			grades[i] *= strength
		}
	default:
		for i := range grades {
			grades[i] = t.Apply(strength, grades[i], gamma)
		}
	}
}

// applyAll combines each of b into a.
func (s SNorm) applyAll(a, b *[5]float64, gamma float64) {
	switch ordinary := higher(higher(a[0], a[4]), higher(b[0], b[4])) <= 1; {
	case s == Sum:
		for i := range a {
			a[i] += b[i]
		}
	case s == AlgebraicSum && ordinary:
		for i := range a {
			a[i] = algebraicSum(a[i], b[i])
		}
	case s == EinsteinSum && ordinary:
		for i := range a {
			a[i] = einsteinSum(a[i], b[i])
		}
	case s == HamacherSum && ordinary:
		for i := range a {
			a[i] = hamacherSum(a[i], b[i], gamma)
		}
	default:
		for i := range a {
			a[i] = s.Apply(a[i], b[i], gamma)
		}
	}
}
