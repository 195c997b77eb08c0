// Package worksheet turns a lesson into printed exercises, followed by their solutions.
//
// A variant keeps the lesson's method and draws small numbers for it. The answers
// come from the packages in algo. A draw is thrown away if it is trivial, has a tie,
// or would need a digit that is not on the page.
package worksheet

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/safefile"
)

// The number of variants.
const (
	DefaultVariants = 4
	MaxVariants     = 100
)

// Options say what to write.
type Options struct {
	Path     string
	Variants int
}

// Check refuses options that cannot be met, before any work is done.
func (o Options) Check() error {
	if o.Variants < 1 || o.Variants > MaxVariants {
		return fmt.Errorf("%d variants are outside the limits of 1 to %d", o.Variants, MaxVariants)
	}
	if !strings.EqualFold(filepath.Ext(o.Path), ".pdf") {
		return fmt.Errorf("cannot write a worksheet to %s: end the name with .pdf", o.Path)
	}
	return nil
}

// Write writes the variants that the lesson's seed gives. It reports its progress
// on the context, and leaves any old file as it was when that is cancelled.
func Write(ctx context.Context, form lab.Form, o Options) error {
	if err := o.Check(); err != nil {
		return err
	}
	l := form.Lesson()
	exercises, err := variants(ctx, l, o.Variants)
	if err != nil {
		return err
	}
	return safefile.Write(o.Path, func(w io.Writer) error {
		if err := writePDF(w, paginate(l, exercises)); err != nil {
			return err
		}
		return ctx.Err()
	})
}

// A drawer draws one variant, and returns nil if it does not make a good exercise.
type drawer func(*rand.Rand) *exercise

// persistent tries many times in one draw. It is for kinds whose draws are cheap, and seldom good.
func persistent(draw drawer) drawer {
	return func(random *rand.Rand) (e *exercise) {
		for tries := 0; e == nil && tries < 100; tries++ {
			e = draw(random)
		}
		return e
	}
}

func drawerFor(l lesson.Lesson) (drawer, error) {
	switch strings.ToLower(l.Tab) {
	case "membership", "inference":
		return inferenceDrawer(l)
	case "perceptron":
		return perceptronDrawer(l), nil
	case "clustering":
		return kmeansDrawer(l)
	case "som":
		return somDrawer(l), nil
	case "networks":
		if chosen(l, "model") == "mlp" {
			return backpropDrawer(l)
		}
		if chosen(l, "model") == "hopfield" {
			return hopfieldDraw, nil
		}
		return nil, fmt.Errorf("its model is %s", chosen(l, "model"))
	case "evolution":
		return geneticDrawer(l)
	case "games":
		return alphaBetaDrawer(l)
	case "search":
		return astarDrawer(l)
	case "tsp":
		return twoOptDrawer(l)
	}
	return nil, fmt.Errorf("the %s tab has no exercises", l.Tab)
}

// variants draws from one stream, so that asking for more keeps the first ones.
func variants(ctx context.Context, l lesson.Lesson, count int) ([]*exercise, error) {
	const mostDraws = 5000
	draw, err := drawerFor(l)
	if err != nil {
		return nil, refusal(err)
	}
	random, seen := rand.New(rand.NewPCG(l.Seed, 0)), map[string]bool{}
	var exercises []*exercise
	for draws := 0; len(exercises) < count; draws++ {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case draws == mostDraws && len(exercises) == 0:
			return nil, refusal(errors.New("no choice of round numbers gives round answers with its settings"))
		case draws == mostDraws:
			return nil, fmt.Errorf("this lesson gives only %s with round numbers: ask for fewer", number.Count(len(exercises), "variant", "variants"))
		}
		e := draw(random)
		if e == nil {
			continue
		}
		// Variants must differ in their answers, and not only in a number that plays no part.
		if key := fmt.Sprint(e.answers); !seen[key] {
			seen[key], exercises, draws = true, append(exercises, e), 0
			lab.Report(ctx, len(exercises), count+1)
		}
	}
	return exercises, nil
}

func refusal(cause error) error {
	return fmt.Errorf("this lesson makes no worksheet: %w. Worksheets are for a fuzzy inference, the perceptron, k-means, the SOM, backpropagation, a Hopfield memory, 2-opt, the genetic algorithm, A* and alpha-beta, "+
		"as in mamdani-motor, perceptron-and, kmeans-blobs, som-four-patterns, backprop-one-step, hopfield-by-hand, tsp-seven-cities, ga-goldberg, search-astar and minimax-tree", cause)
}

// chosen is the text of a setting. A lab has checked it, and spelled it out.
func chosen(l lesson.Lesson, key string) string {
	text, _ := l.Settings.Get(key)
	return text
}
