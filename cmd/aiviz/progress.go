package main

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

// progress counts a long run's steps on a terminal.
type progress struct {
	steps atomic.Int64
	done  chan struct{}
	shown sync.WaitGroup
}

func startProgress() *progress {
	p := &progress{done: make(chan struct{})}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		p.shown.Go(p.show)
	}
	return p
}

func (p *progress) show() {
	began, width := time.Now(), 0
	for tick := time.Tick(500 * time.Millisecond); ; {
		select {
		case <-tick:
			width, _ = fmt.Fprintf(os.Stderr, "\rstep %d, %.0f s", p.steps.Load(), time.Since(began).Seconds())
		case <-p.done:
			if width > 0 {
				fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
			}
			return
		}
	}
}

func (p *progress) stop() {
	close(p.done)
	p.shown.Wait()
}
