package promises

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"example.com/warren/internal/mazetest"
	"example.com/warren/maze/format"
)

// TestVersion1FilesAlwaysOpen reads files that were stored by the first release. Never change them, or these sums.
func TestVersion1FilesAlwaysOpen(t *testing.T) {
	for name, want := range map[string]string{
		"square": "9c18ea3a14c4a89a", "hex": "1f82b1243d8f5e5a", "triangle": "86adaf752dd92b9a",
		"circle": "d7eafa476b4ce05e", "masked-floors": "b9db68d786f789e4", "blocks": "e3cbb8cf619a03d5",
	} {
		file, err := format.Load("testdata/v1/"+name+".json", format.ReadOptions{})
		mazetest.Must(t, err)
		m := file.Maze
		sum := sha256.Sum256(fmt.Append(nil, mazetest.Walls(m), m.Start(), m.Finishes(), m.ID(), m.IsBlocks()))
		if got := fmt.Sprintf("%x", sum[:8]); got != want || len(file.Warnings) > 0 {
			t.Errorf("%s opens as %s with %q, want %s", name, got, file.Warnings, want)
		}
	}
}
