package number

// Kept writes a result and, if a limit or rounding replaced it, the value that was used.
func Kept(result, used float64) string {
	if result == used {
		return Show(used)
	}
	free, bound := Apart(result, used)
	return free + ", kept at " + bound
}
