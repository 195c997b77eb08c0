package session

import (
	"aiviz/internal/catalog"
)

// Notice is a message that is given once.
type Notice struct {
	Text string
	// Failure and Important notices must be seen, not just offered.
	Failure, Important bool
	// NeedsEncoding is a file that may open if the user names its encoding.
	NeedsEncoding string
	// File has just been opened or saved.
	File string
	// DoubleClicked is a panel that should fill the screen, or stop doing so.
	DoubleClicked *Place
	// Preview is a table whose columns the user may choose.
	Preview *catalog.Preview
}

// succeeded tells the user of an error, if there is one.
func (s *Session) succeeded(err error) bool {
	if err != nil {
		s.notices = append(s.notices, Notice{Text: err.Error(), Failure: true})
	}
	return err == nil
}

func (s *Session) tell(notice Notice) { s.notices = append(s.notices, notice) }
