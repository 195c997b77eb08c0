// Package networks is the Networks tab. Each model is a lab of its own, which a lesson names in its setting "model".
package networks

import (
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/digits"
	"aiviz/internal/lab/networks/hopfield"
	"aiviz/internal/lab/networks/layers"
	"aiviz/internal/lab/networks/mlp"
	"aiviz/internal/lab/networks/rbf"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const modelKey = "model"

type model int

// The first model is the one that tables open in.
const (
	mlpModel model = iota
	layersModel
	digitsModel
	rbfModel
	hopfieldModel
)

func (m model) String() string { return [...]string{"mlp", "layers", "digits", "rbf", "hopfield"}[m] }

func (m model) Title() string {
	return [...]string{"A multilayer perceptron", "Layers of threshold units", "A reader of digits", "Radial basis functions", "A Hopfield memory"}[m]
}

func modelField(variable *model, standard model) setting.Field {
	return setting.Enum(variable, modelKey, standard, []model{mlpModel, layersModel, digitsModel, rbfModel, hopfieldModel}).
		Doc("Model", "The kind of network. Choosing another starts a new lesson; mlp and rbf hand each other their points.")
}

// Lab describes the tab.
func Lab() lab.Lab {
	labs := [...]lab.Lab{
		mlpModel: handingTo(rbfModel, mlp.Lab()), rbfModel: handingTo(mlpModel, rbf.Lab()),
		layersModel: layers.Lab(), digitsModel: digits.Lab(), hopfieldModel: hopfield.Lab(),
	}
	return lab.Family[model]{Field: modelField, Lab: func(m model) lab.Lab { return labs[m] }, Carry: carryPoints}.Tab()
}

// carryPoints takes a table from one of the models that fit tables to the other.
func carryPoints(old, fresh lesson.Lesson, to model) lesson.Lesson {
	if old.Data == nil && to == mlpModel {
		// Points painted about the origin are learned far sooner.
		return fresh.With("frame", "[-2.7, 2.7, -2.7, 2.7]").With("activation", "tanh")
	}
	if old.Data == nil || to != mlpModel && to != rbfModel {
		return fresh
	}
	fresh.Data = old.Data
	if scale, ok := old.Settings.Get("scale"); ok {
		fresh = fresh.With("scale", scale)
	}
	if to == mlpModel && len(old.Data.Classes) < 2 {
		fresh = fresh.With("task", "regression").With("activation", "tanh").With("rate", "0.03")
	}
	return fresh
}

// emptyPlane is where a new lesson's points are painted.
func emptyPlane() *lesson.Data {
	return &lesson.Data{Columns: []string{"x₁", "x₂"}, Points: points.New(0, 2), Classes: []string{"A", "B"}}
}

// handingTo adds a button that fits the lab's table by another model. Unlike the choice of model, it says why a table does not suit.
func handingTo(other model, l lab.Lab) lab.Lab {
	open := l.Open
	l.Open = func(opened lesson.Lesson) (lab.Experiment, error) {
		if opened.Data == nil {
			opened.Data = emptyPlane()
		}
		e, err := open(opened)
		if err != nil {
			return nil, err
		}
		return &fitting{Experiment: e, other: other}, nil
	}
	return l
}

type fitting struct {
	lab.Experiment
	other model
}

func (f *fitting) Controls() lab.Controls {
	button := lab.Button("other-model", "Fit this data by "+strings.ToUpper(f.other.String()), func() (lesson.Lesson, error) {
		old := f.Lesson()
		return carryPoints(old, lesson.Lesson{Tab: old.Tab, Title: f.other.Title(), Seed: old.Seed}.With(modelKey, f.other.String()), f.other), nil
	})
	button.Place, button.Reach = setting.More, lab.Replaced
	return append(f.Experiment.Controls(), button)
}
