package session

import (
	"context"

	"aiviz/internal/lab"
	"aiviz/internal/worksheet"
)

// ExportWorksheet writes exercises like the front tab's lesson, and their solutions.
func (s *Session) ExportWorksheet(options worksheet.Options) {
	s.command(func(*tab) {
		s.write(options.Path, func(ctx context.Context, e lab.Experiment, _ func(string)) error {
			return worksheet.Write(ctx, e, options)
		})
	})
}
