package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"aiviz/internal/lab"
)

// progress counts a long run's steps on a terminal.
type progress struct {
	steps   atomic.Int64
	percent atomic.Int64
	done    chan struct{}
	shown   sync.WaitGroup
	release func()
}

// startProgress also returns the context on which work reports to it. Ctrl+C
// cancels that, so that no half-written file is left; a second one ends the program.
func startProgress(ctx context.Context) (*progress, context.Context) {
	ctx, release := signal.NotifyContext(ctx, os.Interrupt)
	context.AfterFunc(ctx, release)
	p := &progress{done: make(chan struct{}), release: release}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		p.shown.Go(p.show)
	}
	return p, lab.WithReporter(ctx, func(done, total int) { p.percent.Store(int64(100 * done / max(1, total))) })
}

func (p *progress) show() {
	began, width := time.Now(), 0
	for tick := time.Tick(500 * time.Millisecond); ; {
		select {
		case <-tick:
			text := fmt.Sprintf("%d%%", p.percent.Load())
			if steps := p.steps.Load(); steps > 0 {
				text = fmt.Sprint("step ", steps)
			}
			width, _ = fmt.Fprintf(os.Stderr, "\r%s, %.0f s", text, time.Since(began).Seconds())
		case <-p.done:
			if width > 0 {
				fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
			}
			return
		}
	}
}

func (p *progress) stop() {
	p.release()
	close(p.done)
	p.shown.Wait()
}
