package pdf_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"testing"

	"example.com/warren/internal/mazetest"
	"example.com/warren/maze"
	"example.com/warren/maze/draw/pdf"
)

func Example() {
	m, _ := maze.New(maze.Layout{Columns: 10, Rows: 10})
	letter, _ := pdf.ParsePaper("letter")
	var file bytes.Buffer
	warnings, err := pdf.Write(context.Background(), &file, m, pdf.Options{Paper: letter})
	fmt.Println(bytes.Contains(file.Bytes(), []byte("/MediaBox [0 0 612.00 792.00]")), warnings, err)
	// Output: true [] <nil>
}

func TestPapers(t *testing.T) {
	for name, want := range map[string]string{"A4": "595 842", "6x9": "432 648", "8.5 x 11in": "612 792", "254x127mm": "720 360"} {
		p, err := pdf.ParsePaper(name)
		mazetest.Must(t, err)
		if width, height := p.Size(); fmt.Sprintf("%.0f %.0f", width, height) != want {
			t.Errorf("%s is %v by %v", name, width, height)
		}
	}
	for _, name := range []string{"", "b7", "210x297", "nanxnan", "6x", "0x0"} {
		_, err := pdf.ParsePaper(name)
		mazetest.WantError(t, err, "paper")
	}
}

func TestLargeMazesWarnOrAreRefused(t *testing.T) {
	m, _ := maze.New(maze.Layout{Columns: 80, Rows: 80})
	if warnings, err := pdf.Write(t.Context(), io.Discard, m, pdf.Options{}); len(warnings) != 1 || err != nil {
		t.Errorf("got %q, %v", warnings, err)
	}
	m, _ = maze.New(maze.Layout{Columns: 800, Rows: 800})
	_, err := pdf.Write(t.Context(), io.Discard, m, pdf.Options{})
	mazetest.WantError(t, err, "cannot fit")
}
