package fuzzy

import "sort"

// ruleIndex skips the rules that cannot fire, with a bit for each rule. A rule
// needs a term if its strength is 0 whenever that term's grade is. The bits of
// the first 64 rules live in the inputs themselves.
type ruleIndex struct {
	first   uint64 // the first 64 rules that are enabled
	enabled []uint64
	free    [][]uint64 // by input
	needs   [][]uint64 // by grade; nil if no rule needs it
	alive   []uint64
	may     []uint64
}

func (c *compiler) indexRules() {
	const maxWords = 1 << 22
	words, budget := (len(c.rules)+63)/64, maxWords
	if words == 0 {
		return
	}
	bits := func() []uint64 { return make([]uint64, words) }
	x := ruleIndex{enabled: bits(), alive: bits(), may: bits(), needs: make([][]uint64, c.firstTerm[len(c.inputs)])}
	for range c.inputs {
		x.free = append(x.free, bits())
	}
	for i := range c.rules {
		r, word, bit := &c.rules[i], i/64, uint64(1)<<(i%64)
		if r.block.Disabled || r.weight == 0 {
			continue
		}
		x.enabled[word] |= bit
		for _, free := range x.free {
			free[word] |= bit
		}
		r.tree.eachNeed(func(grade int) {
			if grade >= len(x.needs) || x.needs[grade] == nil && budget < words {
				return
			}
			if x.needs[grade] == nil {
				x.needs[grade], budget = bits(), budget-words
			}
			x.needs[grade][word] |= bit
			x.free[sort.SearchInts(c.firstTerm, grade+1)-1][word] &^= bit
		})
	}
	x.first = x.enabled[0]
	for i := range c.inputs {
		in := &c.inputs[i]
		in.free = x.free[i][0]
		for j := range in.terms {
			if needs := x.needs[in.terms[j].grade]; needs != nil {
				in.terms[j].needs = needs[0]
			}
		}
	}
	c.index = x
}

func (n *node) eachNeed(visit func(grade int)) {
	if n.op == Or || ApplyHedges(n.hedges, 0) > 0 {
		return
	}
	if n.op == Is {
		visit(n.grade)
	}
	for i := range n.operands {
		n.operands[i].eachNeed(visit)
	}
}

// candidates returns the rules that may fire, given the inputs' grades.
func (e *Engine) candidates() []uint64 {
	x := &e.index
	copy(x.alive, x.enabled)
	for i := range e.inputs {
		in := &e.inputs[i]
		copy(x.may, x.free[i])
		for j := range in.terms {
			if grade := in.terms[j].grade; e.grades[grade] > 0 {
				for word, bits := range x.needs[grade] {
					x.may[word] |= bits
				}
			}
		}
		for word, bits := range x.may {
			x.alive[word] &= bits
		}
	}
	return x.alive
}
