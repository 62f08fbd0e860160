// Package cli is the warren command: flags in, library call, result out.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/warren/internal/textfile"
	"example.com/warren/maze/format"
)

// exitStatus is an error that has been reported already.
type exitStatus int

const (
	exitNegative exitStatus = 1 // no path, or a failed check
	exitBadInput exitStatus = 2
)

func (e exitStatus) Error() string { return "exit status " + strconv.Itoa(int(e)) }

// app is the three streams that every command works with.
type app struct {
	in          io.Reader
	out, errOut io.Writer
}

// Run runs the command line args and returns the exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	a := &app{in, out, errOut}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	err := root.Execute()
	var status exitStatus
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.As(err, &status):
		return int(status)
	}
	a.report(err)
	return int(exitBadInput)
}

func (a *app) rootCommand() *cobra.Command {
	var s solveFlags
	var solved bool
	root := &cobra.Command{
		Use:   "warren [FILE]",
		Short: "Print, solve, make and play mazes",
		Long:  "Warren prints, solves, makes and converts mazes, and plays the lost-puppy game.\nGiven only a file, it prints that maze. A FILE of - is standard input.",
		Example: `  warren maze.txt
  warren maze.txt --showsolution
  warren generate --shape circle -o maze.png
  warren puppy`,
		Args:                       cobra.ArbitraryArgs,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && cmd.Flags().NFlag() == 0 {
				return cmd.Help()
			}
			if err := checkNotCommand(cmd, args); err != nil {
				return err
			}
			if err := oneFile(cmd, args); err != nil {
				return err
			}
			if solved {
				s.method = "stack"
				return a.solve(cmd.Context(), args[0], s)
			}
			return a.print(args[0], s.input, s.style)
		},
	}
	s.input.register(root)
	styleFlag(root, &s.style)
	root.Flags().BoolVar(&solved, "showsolution", false, "the same as: solve --method stack")
	root.Flags().BoolVar(&solved, "solve", false, "the same as --showsolution")
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(a.printCommand(), a.solveCommand(), a.infoCommand(), a.convertCommand(), a.formatsCommand(), a.generateCommand(), a.bookCommand(), a.checkCommand(), a.kitCommand(), a.puppyCommand(), a.playCommand(), a.serveCommand())
	return root
}

// checkNotCommand tells a mistyped command from a missing file.
func checkNotCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "-" || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("there is no command or file %q: did you mean \"warren %s\"?", args[0], near[0])
	}
	return usageError(root, fmt.Errorf("there is no command or file %q", args[0]))
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usageError(cmd, fmt.Errorf("expected one maze file, or - for standard input, but got %d", len(args)))
	}
	return nil
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usageError(cmd, fmt.Errorf("unexpected argument %q", args[0]))
	}
	return nil
}

// report prints an error. One that is located in a file starts with that place, as a compiler's does.
func (a *app) report(err error) {
	if located := (*format.Error)(nil); errors.As(err, &located) {
		_, _ = fmt.Fprintln(a.errOut, err)
		return
	}
	a.note("%v", err)
}

// note prints one line on standard error.
func (a *app) note(text string, args ...any) {
	_, _ = fmt.Fprintln(a.errOut, "warren:", textfile.Printable(fmt.Sprintf(text, args...)))
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func wantsColor(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}
