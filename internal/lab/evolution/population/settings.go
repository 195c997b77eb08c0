package population

import (
	"fmt"
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const (
	methodKey = "method"

	mostIndividuals = 1000
	mostGenerations = 100_000
	mostEvaluations = 100_000_000
	mostRuns        = 200
)

// settings are the lab's own, with those of the chosen problem and method.
type settings struct {
	problem subject.Problem
	method  subject.Method

	ofProblem subject.ProblemSettings
	ofMethod  subject.MethodSettings

	population, generations, evaluations int
	lower                                lab.Lower
	race                                 bool
	rivals                               []string
	runs                                 int
}

func namesOf(list []subject.Method) (names []string) {
	for _, m := range list {
		names = append(names, m.Name)
	}
	return names
}

func methodNamed(name string) (subject.Method, error) {
	all := methods()
	i, err := setting.IndexOf(namesOf(all), name)
	return all[i], err
}

// chosenBy finds a lesson's problem and method.
func chosenBy(l lesson.Lesson) (*settings, error) {
	all := problems()
	names := make([]string, len(all))
	for i, p := range all {
		names[i] = p.Choice.String()
	}
	var i int
	if err := lab.Peek(l, setting.Listed(&i, choice.Key, names...)); err != nil {
		return nil, err
	}
	var name string
	if err := lab.Peek(l, setting.Text(&name, methodKey, all[i].Method)); err != nil {
		return nil, err
	}
	method, err := methodNamed(name)
	return newSettings(all[i], method), lab.About(methodKey, err)
}

func newSettings(problem subject.Problem, method subject.Method) *settings {
	return &settings{problem: problem, method: method, ofProblem: problem.New(), ofMethod: method.New()}
}

// fields declares every method's settings, so that a lesson keeps them while another method is tried.
func (s *settings) fields() setting.Fields {
	method := setting.Listed(new(int), methodKey, namesOf(methods())...).Doc("Method", "How the problem is searched.")
	_ = method.Set(s.method.Name)
	fewest := 1
	if s.method.Pairs {
		fewest = 2
	}
	lists := []setting.Fields{
		{choice.Field(new(choice.Problem), s.problem.Choice)},
		s.ofProblem.Fields(),
		{
			method,
			setting.Integer(&s.population, "population", max(1, s.method.Population), fewest, mostIndividuals).Doc("Population", "The number of individuals."),
			setting.Integer(&s.generations, "generations", s.method.Generations, 1, mostGenerations).Doc("Generations", "The run ends after this many."),
			setting.Integer(&s.evaluations, "evaluations", 0, 0, mostEvaluations).
				Doc("Evaluations", "Unless it is 0, the run also ends once it has scored this many chromosomes.").In(setting.More),
		},
		s.ofMethod.Fields(),
	}
	for _, other := range methods() {
		lists = append(lists, other.New().Fields())
	}
	return lab.Union(append(lists, setting.Fields{
		setting.Flag(&s.race, "race", false).Doc("Race several methods", "Run the rivals over many seeds, for equally many evaluations.").In(setting.More),
		setting.Names(&s.rivals, "rivals", len(methods()), "ga", "bea", "bma").Doc("Rivals", "The methods to race, with commas between them."),
		setting.Integer(&s.runs, "runs", 10, 1, mostRuns).Doc("Seeds each", "The number of seeds that each rival runs."),
		s.lower.Field(lab.LowerCurve),
	})...)
}

// standard declares the fields with the defaults that the problem wants.
func (s *settings) standard() (setting.Fields, error) {
	fields := s.fields()
	if s.problem.Defaults == nil {
		return fields, nil
	}
	if err := fields.Load(s.problem.Defaults(s.method.Name)); err != nil {
		return nil, fmt.Errorf("the defaults of the problem %s: %w", s.problem.Choice, err)
	}
	return fields, nil
}

// allFields are the settings of every problem and method, for the command line.
func allFields() setting.Fields {
	var lists []setting.Fields
	for _, problem := range problems() {
		method, _ := methodNamed(problem.Method)
		fields, _ := newSettings(problem, method).standard()
		lists = append(lists, fields)
	}
	return lab.Union(lists...)
}

// withMethod changes a lesson's method. Settings that were at the old method's defaults go to the new one's.
func (m *model) withMethod(name string) lesson.Lesson {
	l := m.lesson
	l.Settings = slices.DeleteFunc(slices.Clone(l.Settings), func(e setting.Entry) bool {
		return e.Key != choice.Key && slices.Contains(m.defaults, e)
	})
	return l.With(methodKey, name)
}
