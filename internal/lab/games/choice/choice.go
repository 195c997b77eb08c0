// Package choice declares the setting that every lab of the Games tab shares, and that chooses among them.
package choice

import "aiviz/internal/setting"

// Key is the setting's key.
const Key = "game"

// Game is what is played.
type Game int

// The games.
const (
	Tree Game = iota
	Grundy
	Nim
	TicTacToe
	ConnectFour
	Eliza
)

func (g Game) String() string {
	return [...]string{"tree", "grundy", "nim", "tic-tac-toe", "connect-four", "eliza"}[g]
}

// Title names a new lesson of the game.
func (g Game) Title() string {
	return [...]string{"A game tree", "Grundy's game", "Nim", "Tic-tac-toe", "Connect Four", "ELIZA"}[g]
}

// Field declares the setting.
func Field(variable *Game, standard Game) setting.Field {
	return setting.Enum(variable, Key, standard, []Game{Tree, Grundy, Nim, TicTacToe, ConnectFour, Eliza}).
		Doc("Game", "What is played. Choosing another starts a new lesson.")
}
