package formula

import (
	"maps"
	"math"
	"slices"
)

type function struct {
	name   string // aliases share one name
	unary  func(float64) float64
	binary func(a, b float64) float64
}

var functions = func() map[string]*function {
	all := map[string]*function{}
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "sqrt": math.Sqrt, "exp": math.Exp,
		"ln": math.Log, "log10": math.Log10, "log1p": math.Log1p,
		"floor": math.Floor, "ceil": math.Ceil, "round": math.Round,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan,
		"asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
		"asinh": math.Asinh, "acosh": math.Acosh, "atanh": math.Atanh,
	} {
		all[name] = &function{name: name, unary: f}
	}
	for name, f := range map[string]func(a, b float64) float64{
		"pow": math.Pow, "fmod": math.Mod, "atan2": math.Atan2, "min": math.Min, "max": math.Max,
		"lt":  func(a, b float64) float64 { return truth(a < b) },
		"le":  func(a, b float64) float64 { return truth(a <= b) },
		"gt":  func(a, b float64) float64 { return truth(a > b) },
		"ge":  func(a, b float64) float64 { return truth(a >= b) },
		"eq":  func(a, b float64) float64 { return truth(a == b) },
		"neq": func(a, b float64) float64 { return truth(a != b) },
		"and": func(a, b float64) float64 { return truth(a != 0 && b != 0) },
		"or":  func(a, b float64) float64 { return truth(a != 0 || b != 0) },
	} {
		all[name] = &function{name: name, binary: f}
	}
	all["fabs"], all["log"] = all["abs"], all["ln"]
	return all
}()

// Functions lists the functions in alphabetical order. They have C's names and
// meanings, so log is the natural logarithm, as is ln.
func Functions() []string { return slices.Sorted(maps.Keys(functions)) }

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
