// Package forms tests that one incident gives one alert in every form that its log can take, through
// both scan and watch.
package forms
