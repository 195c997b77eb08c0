package gui

import (
	"context"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
)

// gallery is every preset, with its picture and notes, to search and choose from.
type gallery struct {
	window     *window
	all, shown []catalog.Entry
	// pictures are by the presets' names, for the look that they were drawn in.
	pictures map[string]image.Image
	look     look
	list     *widget.List
}

const thumbnailEms = 17

func (w *window) showGallery() {
	if w.gallery == nil || w.gallery.look != w.look {
		w.gallery = w.newGallery()
	}
	g := w.gallery
	search := w.newEntry(false)
	search.PlaceHolder = "Search the titles, the notes and the tabs"
	search.OnChanged = g.search
	g.search("")
	d := dialog.NewCustom("Gallery", "Close", container.NewBorder(search, nil, nil, nil, g.list), w)
	choose := func(i int) {
		if i < len(g.shown) {
			d.Hide()
			w.session.OpenPreset(g.shown[i].Name)
		}
	}
	g.list.OnSelected, search.OnSubmitted = choose, func(query string) {
		if query != "" {
			choose(0)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	d.SetOnClosed(cancel)
	tab := w.session.Labs()[w.latest.Tab].Tab
	first := max(0, slices.IndexFunc(g.all, func(e catalog.Entry) bool { return e.Tab == tab }))
	g.drawPictures(ctx, first)
	size := w.Canvas().Size()
	d.Resize(fyne.NewSize(min(0.9*size.Width, 70*theme.TextSize()), 0.92*size.Height))
	w.showDialog(d)
	// Coming from below leaves the front tab's first preset at the top.
	g.list.ScrollTo(len(g.all) - 1)
	g.list.ScrollTo(first)
	w.Canvas().Focus(search)
}

func (w *window) newGallery() *gallery {
	g := &gallery{window: w, all: catalog.Presets(), pictures: map[string]image.Image{}, look: w.look}
	g.list = widget.NewList(func() int { return len(g.shown) }, func() fyne.CanvasObject {
		picture := &canvas.Image{FillMode: canvas.ImageFillContain}
		picture.SetMinSize(fyne.NewSize(thumbnailEms*theme.TextSize(), 0.62*thumbnailEms*theme.TextSize()))
		title, name := &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}, &widget.Label{Importance: widget.LowImportance}
		words := container.New(tightColumn{}, title, name, &widget.Label{Wrapping: fyne.TextWrapWord})
		return container.NewBorder(nil, nil, picture, nil, words)
	}, func(i int, row fyne.CanvasObject) {
		entry, parts := g.shown[i], row.(*fyne.Container).Objects
		words, picture := parts[0].(*fyne.Container).Objects, parts[1].(*canvas.Image)
		for line, text := range []string{entry.Title, entry.Tab + "  ·  " + entry.Name, entry.Notes} {
			setText(words[line].(*widget.Label), text)
		}
		if drawn := g.pictures[entry.Name]; picture.Image != drawn {
			picture.Image = drawn
			picture.Refresh()
		}
	})
	return g
}

// search keeps the presets that have every word.
func (g *gallery) search(query string) {
	g.shown = slices.DeleteFunc(slices.Clone(g.all), func(e catalog.Entry) bool {
		text := strings.ToLower(strings.Join([]string{e.Name, e.Tab, e.Title, e.Notes}, " "))
		return slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(text, word) })
	})
	g.list.UnselectAll()
	g.list.ScrollTo(0) // ScrollToTop panics on a list that has not been shown.
	g.list.Refresh()
}

// drawPictures draws those that are missing, from the first in sight, in the background, while the gallery is open.
func (g *gallery) drawPictures(ctx context.Context, first int) {
	missing := slices.DeleteFunc(slices.Concat(g.all[first:], g.all[:first]), func(e catalog.Entry) bool { return g.pictures[e.Name] != nil })
	width := int(2 * thumbnailEms * theme.TextSize())
	colours := g.look.plots
	queue := make(chan catalog.Entry, len(missing))
	for _, entry := range missing {
		queue <- entry
	}
	close(queue)
	draw := func() {
		for entry := range queue {
			if picture, err := catalog.Thumbnail(ctx, entry.Name, image.Pt(width, width*62/100), colours); err == nil {
				g.window.do(func() {
					g.pictures[entry.Name] = picture
					if i := slices.Index(g.shown, entry); i >= 0 {
						g.list.RefreshItem(i)
					}
				})
			}
		}
	}
	// Two at a time, so that one long run does not hold up the rest.
	go draw()
	go draw()
}
