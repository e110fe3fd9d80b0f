matchers: {}
