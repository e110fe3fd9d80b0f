package spec

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// find lists the rule files at the paths. It lists each once, however many paths lead to it.
func (l *loader) find(paths []string) (files []string) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := ruleFiles(path)
		if err == nil && len(found) == 0 {
			err = fmt.Errorf("%s: the folder holds no .yaml or .yml file", path)
		}
		if err != nil {
			l.problems = append(l.problems, err)
		}
		for _, file := range found {
			identity, _ := filepath.Abs(file)
			if resolved, err := filepath.EvalSymlinks(identity); err == nil {
				identity = resolved
			}
			if !seen[identity] {
				seen[identity] = true
				files = append(files, file)
			}
		}
	}
	return files
}

// ruleFiles lists a file with its tests, or the YAML files in a folder. It leaves out hidden names,
// which are editors' and Kubernetes's copies.
func ruleFiles(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		// Reading the file will report any error.
		if _, err := os.Stat(testsFileOf(path)); err == nil {
			return []string{path, testsFileOf(path)}, nil
		}
		return []string{path}, nil
	}
	root := path + string(filepath.Separator) // The separator makes the walk follow a link to a folder.
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == root {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		extension := strings.ToLower(filepath.Ext(name))
		switch {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case !hidden && !entry.IsDir() && (extension == ".yaml" || extension == ".yml"):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}
