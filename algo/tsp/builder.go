package tsp

// Builder constructs any number of tours of one problem, having prepared it once. It never changes.
type Builder struct {
	tree  *kdTree
	fixed fixedLinks
}

// NewBuilder validates the problem.
func NewBuilder(p *Problem) (*Builder, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	fixed, err := linkFixedEdges(p)
	if err != nil {
		return nil, err
	}
	return &Builder{newKDTree(p), fixed}, nil
}

// Tour runs a construction to its end from one of the cities. The seed is as in Options.
func (b *Builder) Tour(construction Construction, start int, seed uint64) []int {
	run := b.start(Options{Start: start, Construction: construction, Seed: seed, Improvement: NoImprovement})
	for run.Step() {
	}
	return run.Tour()
}
