package jugs

// Operator is the pour from one jug to another, as Pour reads it.
func Operator(from, to int) int32 { return int32(8*from + to) }
