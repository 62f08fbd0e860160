package cli

import (
	"cmp"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.com/warren/internal/safefile"
	"example.com/warren/maze/format"
)

func (a *app) convertCommand() *cobra.Command {
	var input inputFlags
	var to format.WriteOptions
	var path string
	cmd := &cobra.Command{
		Use:     "convert FILE",
		Short:   "Write a maze in another format",
		Example: `  warren convert maze.txt --to course-seven`,
		Args:    oneFile,
		RunE: func(_ *cobra.Command, args []string) error {
			to.Order = cmp.Or(to.Order, input.Order)
			file, err := a.loadToConvert(args[0], input)
			if err != nil {
				return err
			}
			write := func(w io.Writer) error {
				_, err := format.Write(w, file.Maze, to)
				return err
			}
			if path == "" {
				return write(a.out)
			}
			return safefile.Write(path, write)
		},
	}
	input.register(cmd)
	choiceFlag(cmd, &to.Format, "to", "the format to write", format.Course, format.CourseDot, format.CourseSeven)
	orderFlag(cmd, &to.Order, "to-order", "the header order to write, if it is not --order")
	cmd.Flags().StringVarP(&path, "output", "o", "", "write to this `FILE`")
	return cmd
}

// loadToConvert takes an --order that the input's own rows rule out as meant for the output alone.
func (a *app) loadToConvert(path string, input inputFlags) (*format.File, error) {
	file, err := a.load(path, input)
	if info, statErr := os.Stat(path); errors.Is(err, format.ErrOrder) && input.Order != "" && statErr == nil && info.Mode().IsRegular() {
		input.Order = ""
		return a.load(path, input)
	}
	return file, err
}
