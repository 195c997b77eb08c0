//go:build !amd64 || purego

package fuzzy

func (p *panel) read(traces []trace) { p.readPlain(traces) }
