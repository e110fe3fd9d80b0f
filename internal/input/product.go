package input

// ProductOf returns the product that a log's path shows, if any.
func ProductOf(path string) string { return productOf(elements(path)) }
