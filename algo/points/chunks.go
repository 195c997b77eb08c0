package points

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// MapChunks cuts the range [0, n) into chunks of the given size, calls work for
// each on all cores, and returns the results in order. The cuts do not depend
// on the number of cores, so neither does anything merged from the results.
func MapChunks[T any](n, size int, work func(start, end int) T) []T {
	results := make([]T, (n+size-1)/size)
	var taken atomic.Int64
	drain := func() {
		for chunk := int(taken.Add(1)) - 1; chunk < len(results); chunk = int(taken.Add(1)) - 1 {
			results[chunk] = work(chunk*size, min(n, (chunk+1)*size))
		}
	}
	var workers sync.WaitGroup
	for range min(len(results), runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(drain)
	}
	drain()
	workers.Wait()
	return results
}

// EachChunk is MapChunks for work that has no result.
func EachChunk(n, size int, work func(start, end int)) {
	MapChunks(n, size, func(start, end int) struct{} {
		work(start, end)
		return struct{}{}
	})
}
