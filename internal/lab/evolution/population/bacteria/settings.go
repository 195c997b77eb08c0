// Package bacteria shows the bacterial evolutionary and memetic algorithms in the population lab.
package bacteria

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/bacterial"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
)

// Evolutionary describes BEA.
func Evolutionary() subject.Method { return method("bea", bacterial.Defaults) }

// Memetic describes BMA.
func Memetic() subject.Method { return method("bma", bacterial.MemeticDefaults) }

func method(name string, defaults func(evolve.Space) bacterial.Config) subject.Method {
	d := defaults(evolve.Space{})
	return subject.Method{
		Name: name, Population: d.Population, Generations: d.Stop.Generations, Pairs: true,
		New: func() subject.MethodSettings {
			return &settings{defaults: defaults, memetic: d.Search.Learning != evolve.NoLearning}
		},
	}
}

type settings struct {
	bacterial.Config
	defaults                                     func(evolve.Space) bacterial.Config
	memetic, automaticSegment, automaticTransfer bool
}

func (s *settings) Fields() setting.Fields {
	const mostClones, mostInfections = 100, 1000
	d := s.defaults(evolve.Space{})
	fields := setting.Fields{
		setting.Integer(&s.Clones, "clones", d.Clones, 1, mostClones).Doc("Clones", "The number of mutated copies that compete over each segment."),
		subject.Automatic(&s.automaticSegment, setting.Integer(&s.SegmentLength, "segment", 1, 1, evolve.MaxLoci).
			Doc("Segment", "The number of genes, or of rules, that mutate together.")),
		setting.OneOf(&s.Layout, "segments", setting.Named("coherent", evolve.Coherent), setting.Named("loose", evolve.Loose)).
			Doc("Segments", "A coherent segment's genes are neighbours, and a loose one's are scattered.").In(setting.More),
		setting.Number(&s.Spread, "clone-spread", d.Spread, 0, 1).
			Doc("Clone spread", "The standard deviation of a real gene's step, as a share of its range. With 0 it is drawn afresh.").In(setting.More),
		setting.Integer(&s.Infections, "infections", d.Infections, 0, mostInfections).Doc("Infections", "The number of gene transfers in a generation."),
		subject.Automatic(&s.automaticTransfer, setting.Integer(&s.TransferLength, "transfer", 1, 1, evolve.MaxLoci).
			Doc("Transfer length", "The number of genes, or of rules, that an infection copies.").In(setting.More)),
	}
	if s.memetic {
		return append(fields, subject.SearchFields(&s.Search, d.Search)...)
	}
	return fields
}

func (s *settings) Controls(own lab.Controls, task subject.Task) lab.Controls {
	if !subject.HasReals(task.Problem.Space()) {
		own.Hide("clone-spread")
	}
	if s.Search.Learning != evolve.NoLearning {
		learning := own.At("learning")
		learning.Options = slices.Clone(learning.Options[evolve.Lamarckian:])
	}
	return own
}

func (s *settings) Check(task subject.Task) error { return task.Try(s) }

func (s *settings) Start(task subject.Task) (subject.Run, error) {
	c, d := s.Config, s.defaults(task.Problem.Space())
	c.Seed, c.Stop, c.Population, c.Founders = task.Seed, task.Stop(), task.Population, task.First
	if s.automaticSegment {
		c.SegmentLength = d.SegmentLength
	}
	if s.automaticTransfer {
		c.TransferLength = d.TransferLength
	}
	r, err := bacterial.NewRun(task.Problem, c)
	return run{r, &task}, err
}
