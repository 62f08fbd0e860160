package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// thirdPartyLicences joins the licences of Go and of each module in a platform's program.
func thirdPartyLicences(system, processor string) (text []byte, err error) {
	const template = `{{if .Standard}}Go	{{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}	{{.Module.Dir}}{{end}}`
	listing, err := goFor(system, processor, "list", "-deps", "-f", template, "./cmd/warren").Output()
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(strings.TrimSpace(string(listing)), "\n"))) {
		name, folder, _ := strings.Cut(line, "\t")
		var paths []string
		// The Go fonts have a licence of their own, which is in their README.
		for _, pattern := range []string{"LICEN[CS]E*", "UNLICENSE*", "COPYING*", "NOTICE*", "font/gofont/ttfs/README"} {
			found, _ := filepath.Glob(filepath.Join(folder, pattern))
			paths = append(paths, found...)
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		for _, path := range paths {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s ====\n\n%s\n\n", name, licence)
		}
	}
	return text, nil
}
