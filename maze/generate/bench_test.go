package generate_test

import (
	"testing"

	"example.com/warren/internal/mazetest"
	"example.com/warren/maze/generate"
)

// BenchmarkAlgorithms is for profiling. The bench module times whole processes.
func BenchmarkAlgorithms(b *testing.B) {
	for _, a := range generate.Algorithms() {
		b.Run(string(a), func(b *testing.B) {
			for b.Loop() {
				_, err := generate.New(b.Context(), generate.Options{Algorithm: a, Layout: size(2000, 2000)})
				mazetest.Must(b, err)
			}
		})
	}
}
