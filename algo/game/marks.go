package game

// Owner is for a game of marks on a board, whose A has a bit for each mark of Max, and B for each of Min.
// It reports whose mark lies on any of the given bits.
func (p Position) Owner(bits uint64) (owner Player, marked bool) {
	if p.B&bits != 0 {
		return Min, true
	}
	return Max, p.A&bits != 0
}

// Mark adds the mover's mark to such a position, and passes the turn.
func (p Position) Mark(bit uint64) Position {
	if p.Turn == Max {
		return Position{p.A | bit, p.B, Min}
	}
	return Position{p.A, p.B | bit, Max}
}
