package gui

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"aiviz/plotting"
)

var (
	regularFont = sync.OnceValue(func() fyne.Resource { return widgetFont("DejaVuSans.ttf", false) })
	boldFont    = sync.OnceValue(func() fyne.Resource { return widgetFont("DejaVuSans-Bold.ttf", true) })
)

// widgetFont is the figures' font with a deeper descent. DejaVu's underscore
// lies on its very last row, which Fyne's rounding cuts off.
func widgetFont(name string, bold bool) fyne.Resource {
	const (
		offsetInRecord, descentInTable = 8, 6
		extraDescent                   = 200 // of 2048 to the em
	)
	file := slices.Clone(plotting.FontFile(bold))
	table := binary.BigEndian.Uint32(file[bytes.Index(file, []byte("hhea"))+offsetInRecord:])
	descent := file[table+descentInTable:]
	binary.BigEndian.PutUint16(descent, binary.BigEndian.Uint16(descent)-extraDescent)
	return fyne.NewStaticResource(name, file)
}
