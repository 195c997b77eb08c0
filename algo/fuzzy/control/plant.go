package control

import "math"

// Plant is a thing to control. Its state is a position and a velocity.
type Plant int

const (
	// Pendulum is a pole of 1 m and 0.1 kg on a cart of 1 kg. Its position is
	// the angle from upright in degrees, and the action is the force on the cart in newtons.
	Pendulum Plant = iota
	// Tank is 100 cm deep, and drains through a hole. Its position is the level
	// in cm, and the action is how fast the inlet valve opens, in per cent a second.
	Tank
)

// State is a plant at one moment.
type State struct {
	Position, Velocity float64
	// Target is the position wanted.
	Target float64
	// Valve is how far a tank's inlet is open, from 0 to 100.
	Valve float64
}

const (
	// Tick is the time between two inferences, in seconds.
	Tick = 0.02
	// Fallen is the angle at which a pendulum lies flat.
	Fallen    = 90
	TankDepth = 100
	degree    = math.Pi / 180
)

func (p Plant) start() State {
	if p == Tank {
		return State{Position: 20, Target: 60, Valve: 30, Velocity: levelRate(20, 30)}
	}
	return State{Position: 20}
}

// advance holds an action for one Tick.
func (p Plant) advance(s State, action float64) State {
	if p == Tank {
		s.Valve = min(max(s.Valve+action*Tick, 0), 100)
		s.Position, _ = rungeKutta(s.Position, 0, func(level, _ float64) (float64, float64) { return levelRate(level, s.Valve), 0 })
		s.Position = min(max(s.Position, 0), TankDepth)
		s.Velocity = levelRate(s.Position, s.Valve)
		return s
	}
	angle, rate := rungeKutta(s.Position*degree, s.Velocity*degree, func(angle, rate float64) (float64, float64) {
		return rate, angularAcceleration(angle, rate, action)
	})
	s.Position, s.Velocity = angle/degree, rate/degree
	return s
}

// levelRate is the inflow less Torricelli's outflow, in cm a second.
func levelRate(level, valve float64) float64 {
	const fullFlow, drain = 30, 2
	return fullFlow*valve/100 - drain*math.Sqrt(max(level, 0))
}

// angularAcceleration is that of a uniform pole hinged on a cart, without friction.
func angularAcceleration(angle, rate, force float64) float64 {
	const gravity, pole, total, halfLength = 9.81, 0.1, 1.1, 0.5
	sin, cos := math.Sincos(angle)
	push := (force + pole*halfLength*rate*rate*sin) / total
	return (gravity*sin - cos*push) / (halfLength * (4.0/3 - pole*cos*cos/total))
}

func rungeKutta(x, v float64, slope func(x, v float64) (dx, dv float64)) (float64, float64) {
	x1, v1 := slope(x, v)
	x2, v2 := slope(x+Tick/2*x1, v+Tick/2*v1)
	x3, v3 := slope(x+Tick/2*x2, v+Tick/2*v2)
	x4, v4 := slope(x+Tick*x3, v+Tick*v3)
	return x + Tick/6*(x1+2*x2+2*x3+x4), v + Tick/6*(v1+2*v2+2*v3+v4)
}
