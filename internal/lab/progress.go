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

type endlessKey struct{}

// Endless returns a context that asks an Anytime run to go on improving until its caller stops it.
func Endless(ctx context.Context) context.Context { return context.WithValue(ctx, endlessKey{}, true) }

// IsEndless reports whether Start has been asked that.
func IsEndless(ctx context.Context) bool { return ctx.Value(endlessKey{}) != nil }
