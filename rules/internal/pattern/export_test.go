package pattern

const MaxPatterns = maxPatterns
