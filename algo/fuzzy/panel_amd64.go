//go:build !purego

package fuzzy

import "golang.org/x/sys/cpu"

func (p *panel) read(traces []trace) {
	if cpu.X86.HasAVX {
		readAVX(p, traces, &lobatto)
	} else {
		p.readPlain(traces)
	}
}

// readAVX is readPlain, four nodes to an instruction. Some trace must be heard.
//
//go:noescape
func readAVX(p *panel, traces []trace, rule *lobattoRule)
