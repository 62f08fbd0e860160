// Package folder lists what a person has put in a folder.
package folder

import (
	"os"
	"path/filepath"
)

// Files returns the paths of a folder's files, without those that are hidden or that Windows leaves behind.
func Files(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && name != "Thumbs.db" && name != "desktop.ini" {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, err
}
