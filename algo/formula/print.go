package formula

import (
	"fmt"
	"strconv"
	"strings"
)

// Dialect says how another program spells a formula.
type Dialect struct {
	Variables []string
	// Function returns a pattern with a %s for each argument, such as
	// "(%s ^ %s)" for pow, or "" if the program lacks the function. It is asked
	// for abs and ln, never fabs or log, and for operators under the names pow,
	// fmod, lt, le, gt, ge, eq, neq, and, or.
	Function func(name string) string
}

// Print writes the formula for another program. It relies on no rule of
// precedence, no sign and no exponent in a number, since programs differ there.
func (f *Formula) Print(d Dialect) (string, error) { return f.root.print(d) }

var patterns = map[kind]string{
	add: "(%s + %s)", subtract: "(%s - %s)", multiply: "(%s * %s)", divide: "(%s / %s)", negate: "(0 - %s)",
}

func (n *node) print(d Dialect) (string, error) {
	pattern := patterns[n.kind]
	switch n.kind {
	case number:
		return strconv.FormatFloat(n.value, 'f', -1, 64), nil
	case variable:
		if n.variable >= len(d.Variables) {
			return "", fmt.Errorf("variable %d has no name", n.variable+1)
		}
		return d.Variables[n.variable], nil
	case call:
		if pattern = d.Function(n.function.name); pattern == "" {
			return "", fmt.Errorf("the function %s", n.function.name)
		}
	}
	var args []any
	for _, operand := range []*node{n.left, n.right} {
		if operand == nil {
			continue
		}
		text, err := operand.print(d)
		if err != nil {
			return "", err
		}
		// A long sum or product would otherwise nest as deep as it is long.
		if len(args) == 0 && n.chains(operand) {
			text = strings.TrimSuffix(strings.TrimPrefix(text, "("), ")")
		}
		args = append(args, text)
	}
	return fmt.Sprintf(pattern, args...), nil
}

func (n *node) chains(left *node) bool {
	sum := func(k kind) bool { return k == add || k == subtract }
	product := func(k kind) bool { return k == multiply || k == divide }
	return sum(n.kind) && sum(left.kind) || product(n.kind) && product(left.kind)
}
