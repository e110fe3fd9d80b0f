// Package style checks the rules of style that no linter knows.
package style
