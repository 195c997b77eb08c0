// Package control runs a fuzzy system in a closed loop with a simulated plant.
package control

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/surface"
)

// Config describes a run.
type Config struct {
	Plant Plant
	Ticks int
	// Controllers lists the systems in force, in order. A system's first input gets the
	// position less the target, its second, if any, the velocity, and its first output acts.
	Controllers []Controller
	// Inputs gives any further inputs their values.
	Inputs []float64
	// Pushes are the user's disturbances, in order.
	Pushes []Push
	// Disturb adds a random one every few seconds, from Seed.
	Disturb bool
	Seed    uint64
}

// Controller is a system that takes over after From ticks. The first has From 0.
type Controller struct {
	From   int
	System *fuzzy.System
}

// Push sets a pendulum's angle, at rest, or a tank's target, after At ticks.
type Push struct {
	At int
	To float64
}

// Outcome says whether a run has ended, and why.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	Finished
	Fell
	// Invalid ends a run at a later controller that does not compile.
	Invalid
)

// Loop is a run, a Tick a step. Its fields are for reading only.
type Loop struct {
	Config *Config
	Ticks  int
	State  State
	// Sensed is the state that the last step inferred from, and Inputs what the system was given.
	Sensed State
	Inputs [2]float64
	// Action is what it inferred. Unless a rule Fired, it is the output's previous or default value, or else 0.
	Action    float64
	Fired     bool
	Disturbed bool
	Outcome   Outcome

	random rand.PCG
	// engine is compiled from the controller with the index compiled. Clones compile their own.
	engine          *fuzzy.Engine
	compiled        int
	inputs, outputs []float64
}

// New starts a run.
func New(config Config) (*Loop, error) {
	if len(config.Controllers) == 0 {
		return nil, errors.New("there is no controller")
	}
	if config.Plant != Pendulum && config.Plant != Tank {
		return nil, fmt.Errorf("unknown plant %d", config.Plant)
	}
	for i, c := range config.Controllers {
		if c.System == nil {
			return nil, fmt.Errorf("controller %d has no system", i+1)
		}
		if len(c.System.Inputs) == 0 || len(c.System.Outputs) == 0 || len(c.System.Inputs) != len(config.Inputs) {
			return nil, errors.New("a controller needs an input for the error, a value for each of its inputs, and an output")
		}
	}
	if err := config.Controllers[0].System.Validate(); err != nil {
		return nil, err
	}
	return &Loop{Config: &config, State: config.Plant.start(), random: *rand.NewPCG(config.Seed, 0)}, nil
}

// ControllerAfter is the index of the controller that acts once a number of ticks have passed.
func (c *Config) ControllerAfter(ticks int) int {
	return max(0, sort.Search(len(c.Controllers), func(i int) bool { return c.Controllers[i].From > ticks })-1)
}

// Step senses, infers and acts.
func (l *Loop) Step() bool {
	if l.Outcome != Running {
		return false
	}
	l.disturb()
	l.Sensed = l.State
	if !l.infer() {
		l.Outcome = Invalid
		return true
	}
	l.State = l.Config.Plant.advance(l.State, l.Action)
	l.Ticks++
	switch {
	case l.Config.Plant == Pendulum && !(math.Abs(l.State.Position) < Fallen):
		l.Outcome, l.State.Position, l.State.Velocity = Fell, math.Copysign(Fallen, l.State.Position), 0
	case l.Ticks >= l.Config.Ticks:
		l.Outcome = Finished
	}
	return true
}

func (l *Loop) disturb() {
	c := l.Config
	every := [...]int{Pendulum: 200, Tank: 750}[c.Plant]
	l.Disturbed = c.Disturb && l.Ticks > 0 && l.Ticks%every == 0
	if l.Disturbed {
		if random := rand.New(&l.random); c.Plant == Tank {
			l.State.Target = float64(20 + 5*random.IntN(13))
		} else {
			l.State.Velocity += float64((2*random.IntN(2) - 1) * (60 + 10*random.IntN(6)))
		}
	}
	i := sort.Search(len(c.Pushes), func(i int) bool { return c.Pushes[i].At >= l.Ticks })
	for ; i < len(c.Pushes) && c.Pushes[i].At == l.Ticks; i++ {
		l.State, l.Disturbed = c.Plant.Pushed(l.State, c.Pushes[i].To), true
	}
}

// Pushed is a state after a Push.
func (p Plant) Pushed(s State, to float64) State {
	if p == Tank {
		s.Target = min(max(to, 0), TankDepth)
	} else {
		s.Position, s.Velocity = min(max(to, -Fallen), Fallen), 0
	}
	return s
}

func (l *Loop) infer() bool {
	inForce := l.Config.ControllerAfter(l.Ticks)
	system := l.Config.Controllers[inForce].System
	if l.engine == nil || l.compiled != inForce {
		// The loop supplies the previous value itself, as a clone's engine would not know it.
		var err error
		if l.engine, err = fuzzy.Compile(surface.WithoutDefaults(system)); err != nil {
			return false
		}
		l.compiled, l.inputs, l.outputs = inForce, slices.Clone(l.Config.Inputs), make([]float64, len(system.Outputs))
	}
	// A sensor reads no further than its range.
	for i, signal := range []float64{l.State.Position - l.State.Target, l.State.Velocity}[:min(2, len(l.inputs))] {
		l.Inputs[i] = min(max(signal, system.Inputs[i].Min), system.Inputs[i].Max)
		l.inputs[i] = l.Inputs[i]
	}
	l.engine.Evaluate(l.inputs, l.outputs)
	l.Fired = !math.IsNaN(l.outputs[0])
	switch output := system.Outputs[0]; {
	case l.Fired:
		l.Action = l.outputs[0]
	case output.LockPrevious && l.Ticks > 0:
	case output.HasDefault && !math.IsNaN(output.Default):
		l.Action = output.Default
	default:
		l.Action = 0
	}
	return true
}

// Clone returns an independent copy that shares the Config.
func (l *Loop) Clone() *Loop {
	clone := *l
	clone.engine, clone.inputs, clone.outputs = nil, nil, nil
	return &clone
}

// Bytes is the rough size of a clone.
func (l *Loop) Bytes() int { return 256 }
