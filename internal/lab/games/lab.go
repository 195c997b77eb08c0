// Package games is the Games tab. Its setting "game" chooses between the games of two players and ELIZA.
package games

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/eliza"
	"aiviz/internal/lab/games/play"
)

// Lab describes the tab.
func Lab() lab.Lab { return lab.Family[choice.Game]{Field: choice.Field, Lab: labOf}.Tab() }

func labOf(game choice.Game) lab.Lab {
	if game == choice.Eliza {
		return eliza.Lab()
	}
	return play.Lab()
}
