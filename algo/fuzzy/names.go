package fuzzy

var shapes = enum[Shape]{"shape", []string{
	"triangle", "trapezoid", "rectangle", "ramp", "step", "points", "gaussian", "two-gaussians",
	"bell", "sigmoid", "sigmoid-difference", "sigmoid-excess", "sigmoid-product", "s", "z", "pi",
	"cosine", "spike", "concave", "constant", "linear", "formula",
}}

func Shapes() []Shape                            { return shapes.values() }
func (s Shape) String() string                   { return shapes.name(s) }
func (s Shape) MarshalText() ([]byte, error)     { return shapes.marshal(s) }
func (s *Shape) UnmarshalText(text []byte) error { return shapes.unmarshal(s, text) }

var tNorms = enum[TNorm]{"t-norm", []string{
	"minimum", "product", "bounded-difference", "drastic-product", "einstein-product",
	"hamacher-product", "nilpotent-minimum",
}}

func TNorms() []TNorm                            { return tNorms.values() }
func (t TNorm) String() string                   { return tNorms.name(t) }
func (t TNorm) MarshalText() ([]byte, error)     { return tNorms.marshal(t) }
func (t *TNorm) UnmarshalText(text []byte) error { return tNorms.unmarshal(t, text) }

var sNorms = enum[SNorm]{"s-norm", []string{
	"maximum", "algebraic-sum", "bounded-sum", "drastic-sum", "einstein-sum", "hamacher-sum",
	"nilpotent-maximum", "sum",
}}

func SNorms() []SNorm                            { return sNorms.values() }
func (s SNorm) String() string                   { return sNorms.name(s) }
func (s SNorm) MarshalText() ([]byte, error)     { return sNorms.marshal(s) }
func (s *SNorm) UnmarshalText(text []byte) error { return sNorms.unmarshal(s, text) }

var defuzzifiers = enum[Defuzzifier]{"defuzzifier", []string{
	"centroid", "centre-of-sums", "bisector", "mean-of-maxima", "centre-of-maxima",
	"smallest-of-maxima", "largest-of-maxima", "weighted-average", "weighted-sum",
}}

func Defuzzifiers() []Defuzzifier                      { return defuzzifiers.values() }
func (d Defuzzifier) String() string                   { return defuzzifiers.name(d) }
func (d Defuzzifier) MarshalText() ([]byte, error)     { return defuzzifiers.marshal(d) }
func (d *Defuzzifier) UnmarshalText(text []byte) error { return defuzzifiers.unmarshal(d, text) }

var hedgeKinds = enum[HedgeKind]{"hedge", []string{
	"not", "very", "somewhat", "extremely", "seldom", "power",
}}

func HedgeKinds() []HedgeKind                        { return hedgeKinds.values() }
func (h HedgeKind) String() string                   { return hedgeKinds.name(h) }
func (h HedgeKind) MarshalText() ([]byte, error)     { return hedgeKinds.marshal(h) }
func (h *HedgeKind) UnmarshalText(text []byte) error { return hedgeKinds.unmarshal(h, text) }

var ops = enum[Op]{"operator", []string{
	"is", "and", "or",
}}

func Ops() []Op                               { return ops.values() }
func (o Op) String() string                   { return ops.name(o) }
func (o Op) MarshalText() ([]byte, error)     { return ops.marshal(o) }
func (o *Op) UnmarshalText(text []byte) error { return ops.unmarshal(o, text) }

var selections = enum[Selection]{"selection", []string{
	"all", "first", "last", "highest", "lowest", "threshold", "proportional",
}}

func Selections() []Selection                        { return selections.values() }
func (s Selection) String() string                   { return selections.name(s) }
func (s Selection) MarshalText() ([]byte, error)     { return selections.marshal(s) }
func (s *Selection) UnmarshalText(text []byte) error { return selections.unmarshal(s, text) }

var comparisons = enum[Comparison]{"comparison", []string{
	">=", ">", "<=", "<", "==", "!=",
}}

func Comparisons() []Comparison                       { return comparisons.values() }
func (c Comparison) String() string                   { return comparisons.name(c) }
func (c Comparison) MarshalText() ([]byte, error)     { return comparisons.marshal(c) }
func (c *Comparison) UnmarshalText(text []byte) error { return comparisons.unmarshal(c, text) }

var sources = enum[Source]{"source", []string{
	"rules", "previous", "default", "no-rule-fired", "not-finite",
}}

func Sources() []Source                           { return sources.values() }
func (s Source) String() string                   { return sources.name(s) }
func (s Source) MarshalText() ([]byte, error)     { return sources.marshal(s) }
func (s *Source) UnmarshalText(text []byte) error { return sources.unmarshal(s, text) }
