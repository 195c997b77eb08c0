package space

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The most states that are audited before a run starts, and beside it.
const (
	quickAudit = 3000
	fullAudit  = 250_000
)

// findings are what is known of the whole problem. Each is nil until it has been found.
type findings struct {
	audit    atomic.Pointer[search.Audit]
	graph    atomic.Pointer[stateGraph]
	tooLarge atomic.Bool
}

// survey finds what a small problem gives quickly.
func (m *model) survey(ctx context.Context) {
	_ = m.auditUpTo(ctx, quickAudit)
	if !m.isMapped() && m.findings.graph.Load() == nil {
		m.findings.graph.Store(m.stateGraph())
	}
}

// Annotate audits a larger problem. A local search makes no claim that an audit could check.
func (m *model) Annotate(ctx context.Context) {
	if m.method.kind() != subject.Local && errors.Is(m.auditUpTo(ctx, fullAudit), search.ErrTooLarge) {
		m.findings.tooLarge.Store(true)
	}
}

func (m *model) auditUpTo(ctx context.Context, states int) error {
	if m.findings.audit.Load() != nil || m.findings.tooLarge.Load() {
		return nil
	}
	var h search.Estimate
	if m.judged() {
		h = m.heuristic.ToGoal
	}
	question := m.question(states)
	last := latestAudit.Load()
	if last == nil || last.question != question {
		audit, err := search.NewAudit(ctx, m.subject.Problem(), h, states)
		if err != nil {
			return err
		}
		if last = (&answered{question, audit}); len(audit.States) > quickAudit {
			latestAudit.Store(last)
		}
	}
	m.findings.audit.Store(last.audit)
	return nil
}

type answered struct {
	question string
	audit    *search.Audit
}

// latestAudit spares a large problem from being explored again when only the method's settings change.
var latestAudit atomic.Pointer[answered]

// question spells out all that an audit depends on.
func (m *model) question(states int) string {
	parts := []string{fmt.Sprint(states, m.problem.Choice, m.lesson.Seed, m.method.kind() == subject.Local)}
	if m.judged() {
		parts = append(parts, m.heuristic.Name)
	}
	for _, field := range m.problem.New().Fields() {
		text, _ := m.lesson.Settings.Get(field.Key)
		parts = append(parts, text)
	}
	return fmt.Sprintf("%q", parts)
}

// overestimates reports whether an audit, if there is one, faults a state.
func overestimates(a *search.Audit, s search.State) bool {
	if a == nil || a.Admissible() {
		return false
	}
	i := a.Index(s)
	return i >= 0 && dearer(a.H[i], a.Remaining[i])
}

// dearer compares costs to the digits that the methods do.
func dearer(a, b float64) bool { return a > b*(1+1e-10) }

// explainAudit gives the verdict on the heuristic, with a state or an arc that shows it.
func (m *model) explainAudit(n *lab.Notebook, f *findings) {
	if !m.judged() {
		return
	}
	n.Gap()
	a, name := f.audit.Load(), m.subject.Name
	switch {
	case f.tooLarge.Load():
		n.Aside("The problem is too large to check h on every state.")
		return
	case a == nil:
		n.Aside("h is yet to be checked on every state.")
		return
	case a.Consistent():
		n.Aside(fmt.Sprintf("h is admissible and consistent on all %s.", number.Count(len(a.States), "state", "states")))
		return
	case a.Admissible():
		n.Aside("h is admissible: it never overestimates.")
	default:
		s := a.Overestimated[0]
		h, truth := number.Apart(a.H[a.Index(s)], a.Remaining[a.Index(s)])
		n.Inked(subject.Fault, fmt.Sprintf("h is not admissible at %s:", number.Count(len(a.Overestimated), "state", "states")))
		n.Inked(subject.Fault, fmt.Sprintf("h(%s) = %s > %s, the true cost", name(s), h, truth))
	}
	if len(a.Inconsistent) > 0 {
		arc := a.Inconsistent[0]
		n.Inked(subject.Fault, fmt.Sprintf("h is not consistent on %s:", number.Count(len(a.Inconsistent), "arc", "arcs")))
		n.Inked(subject.Fault, fmt.Sprintf("h(%s) = %s > %s + %s = c + h(%s)",
			name(arc.From), number.Show(a.H[a.Index(arc.From)]), number.Show(arc.Cost), number.Show(a.H[a.Index(arc.To)]), name(arc.To)))
	}
}

// explainTruth holds the end of a search to the audit's cheapest path.
func explainTruth(n *lab.Notebook, a *search.Audit, path search.Path, found bool) {
	if a == nil {
		return
	}
	switch least := a.Remaining[0]; {
	case math.IsInf(least, 1):
		n.Aside(fmt.Sprintf("No goal is among the %s that can be reached.", number.Count(len(a.States), "state", "states")))
	case !found:
		n.Aside("A path exists: the cheapest costs " + number.Show(least) + ".")
	case dearer(path.Cost(), least):
		_, cheapest := number.Apart(path.Cost(), least)
		n.Inked(plotting.Removed, "It is not the cheapest, "+lab.Unbroken("which costs "+cheapest+"."))
	default:
		n.Aside("No path is cheaper.")
	}
}

func (m *model) auditFacts(a *search.Audit) []lab.Fact {
	if a == nil {
		return nil
	}
	facts := []lab.Fact{lab.NumberFact("states", len(a.States))}
	if least := a.Remaining[0]; !math.IsInf(least, 1) {
		facts = append(facts, lab.NumberFact("cheapest", least))
	}
	verdict := func(key string, holds bool) lab.Fact {
		if holds {
			return lab.DataFact(key, true).Reading("yes")
		}
		return lab.DataFact(key, false).Reading("no")
	}
	if m.judged() {
		facts = append(facts, verdict("admissible", a.Admissible()), verdict("consistent", a.Consistent()))
	}
	return facts
}
