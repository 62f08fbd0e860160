package cli

import (
	"github.com/spf13/cobra"

	"example.com/warren/maze/format"
)

// inputFlags are the flags of every command that reads a maze.
type inputFlags struct{ format.ReadOptions }

func (f *inputFlags) register(cmd *cobra.Command) {
	orderFlag(cmd, &f.Order, "order", "the order of a course file's header")
}

// load reads a maze file and prints its warnings.
func (a *app) load(path string, f inputFlags) (file *format.File, err error) {
	f.Name = path
	if path == "-" {
		f.Name = "stdin"
		file, err = format.Read(a.in, f.ReadOptions)
	} else {
		file, err = format.Load(path, f.ReadOptions)
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Warnings {
		a.note("%s: warning: %s", f.Name, warning)
	}
	return file, nil
}
