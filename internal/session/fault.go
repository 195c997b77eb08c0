package session

import (
	"fmt"
	"log"
	"runtime/debug"
)

// guard keeps a fault in one lab from taking the lecture down.
func (s *Session) guard(work func()) {
	defer func() {
		if fault := recover(); fault != nil {
			s.tab.fail(faultError(fault))
			s.changed = true
		}
	}()
	work()
}

// guarded is guard for work in the background, whose fault becomes its error.
func guarded(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			logFault(fault)
			err = fmt.Errorf("aiviz hit a fault of its own (%v)", fault)
		}
	}()
	return work()
}

func faultError[T any](fault T) error {
	logFault(fault)
	return fmt.Errorf("this tab hit a fault in aiviz (%v); undo, or open another lesson", fault)
}

// logFault says where the fault was, for a report of it.
func logFault[T any](fault T) { log.Printf("fault: %v\n%s", fault, debug.Stack()) }
