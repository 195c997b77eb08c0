package lab

import "context"

type reporterKey struct{}

// WithReporter returns a context on which Report calls the given function, from any goroutine.
func WithReporter(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, reporterKey{}, report)
}

// Report tells whoever waits how far a slow Start has come.
func Report(ctx context.Context, done, total int) {
	if report, ok := ctx.Value(reporterKey{}).(func(done, total int)); ok {
		report(done, total)
	}
}
