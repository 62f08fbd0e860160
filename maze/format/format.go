// Package format reads and writes maze files.
//
// A file's content tells its format. Whatever a reader has to guess or mend
// comes back as a warning, and what it cannot read as an *Error that says where.
package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/warren/internal/course"
	"example.com/warren/internal/grid"
	"example.com/warren/internal/textfile"
	"example.com/warren/maze"
)

// Format names a kind of maze file.
type Format string

// The formats.
const (
	Course      Format = "course"
	CourseDot   Format = "course-dot"
	CourseSeven Format = "course-seven"
	JSON        Format = "json" // Warren's own, which holds every maze
)

// Order is the order of the pairs in a course file's header.
type Order string

// The orders. With neither, CourseSeven is row first and the others column first.
const (
	ColumnFirst Order = "col-row"
	RowFirst    Order = "row-col"
)

func (o Order) check() error {
	if o != "" && o != ColumnFirst && o != RowFirst {
		return fmt.Errorf("unknown order %q: expected col-row or row-col", o)
	}
	return nil
}

// codec is one row of the table of formats.
type codec struct {
	format Format
	write  func(*destination, *grid.Grid) error
}

func codecs() []codec {
	return []codec{
		{format: Course, write: courseWriter(course.Handout)},
		{format: CourseDot, write: courseWriter(course.Dot)},
		{format: CourseSeven, write: courseWriter(course.Seven)},
		{format: JSON, write: writeJSON},
	}
}

// ReadOptions adjust Read and Load. The zero value suits most files.
type ReadOptions struct {
	Name  string // the file's name in messages; Load fills it in
	Order Order
}

// File is a maze that has been read.
type File struct {
	Maze     *maze.Maze
	Format   Format
	Warnings []string // what was guessed or mended; show these to the user
}

// Load reads the maze file at path.
func Load(path string, o ReadOptions) (*File, error) {
	if o.Name == "" {
		o.Name = path
	}
	s := source{options: o}
	f, err := os.Open(path)
	if err != nil {
		return nil, s.unreadable(err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, s.failure("this is a folder: expected a maze file")
	}
	return Read(f, o)
}

// Read reads one maze, to the end of r.
func Read(r io.Reader, o ReadOptions) (*File, error) {
	if err := o.Order.check(); err != nil {
		return nil, err
	}
	if o.Name == "" {
		o.Name = "input"
	}
	s := &source{options: o, raw: bufio.NewReaderSize(r, headSize)}
	head, err := s.raw.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, s.unreadable(err)
	}
	if len(head) == 0 {
		return nil, s.failure("the file is empty: expected a maze")
	}
	s.headText, _ = io.ReadAll(textfile.Decode(bytes.NewReader(head)))
	read := readCourse
	if bytes.HasPrefix(bytes.TrimSpace(s.headText), []byte("{")) {
		read = readJSON
	}
	g, format, err := read(s)
	if err != nil {
		return nil, err
	}
	return &File{Maze: (*maze.Maze)(g), Format: format, Warnings: s.warnings}, nil
}

// WriteOptions adjust Write.
type WriteOptions struct {
	Format Format // if empty, Course for a plain rectangle with one finish, and JSON for the rest
	Order  Order
}

// destination is a file being written, and what it leaves out.
type destination struct {
	io.Writer
	options WriteOptions
	losses  []string
}

// Write writes m, and returns a line for each thing that the format leaves out.
// If the format cannot hold the maze's squares and walls, nothing is written.
func Write(w io.Writer, m *maze.Maze, o WriteOptions) (losses []string, err error) {
	if err := o.Order.check(); err != nil {
		return nil, err
	}
	if o.Format == "" {
		o.Format = JSON
		if g := (*grid.Grid)(m); g.Plain() && len(g.Finishes()) == 1 {
			o.Format = Course
		}
	}
	var names []string
	for _, c := range codecs() {
		if c.format == o.Format {
			d := &destination{Writer: w, options: o}
			err := c.write(d, (*grid.Grid)(m))
			return d.losses, err
		}
		names = append(names, string(c.format))
	}
	return nil, fmt.Errorf("unknown format %q: expected one of %s", o.Format, strings.Join(names, ", "))
}
