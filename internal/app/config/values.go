package config

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// Text is a string that knows where it was given: on a line of the file, or in a flag.
type Text struct {
	Value string
	Flag  string
	line  int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Text) UnmarshalYAML(n *yaml.Node) error {
	*t = Text{Value: n.Value, line: n.Line}
	return nil
}

// errorIn returns an error that names the flag or the line of a value. It does not quote the value,
// because a URL may hold a secret.
func (c *Config) errorIn(t Text, format string, args ...any) error {
	if t.Flag != "" {
		return fmt.Errorf("%s: %s", t.Flag, fmt.Sprintf(format, args...))
	}
	return yamlcheck.Errorf(c.file, t.line, format, args...)
}

// Duration is a length of time that may be given in days or weeks, as in 45d. It serves as a flag too.
type Duration struct {
	time.Duration
	Given bool
}

// Set implements pflag.Value.
func (d *Duration) Set(text string) error {
	parsed, ok := yamlcheck.ParseDuration(text)
	if !ok || parsed < 0 {
		return errors.New("want a duration such as 90s, 15m, 12h or 45d")
	}
	*d = Duration{Duration: parsed, Given: true}
	return nil
}

func (d *Duration) String() string { return model.Duration(d.Duration).String() }

// Type implements pflag.Value.
func (*Duration) Type() string { return "duration" }

// UnmarshalYAML implements yaml.Unmarshaler.
func (d *Duration) UnmarshalYAML(n *yaml.Node) error { return d.Set(n.Value) }

// Count is a whole number above zero. It is zero until it is set.
type Count int

// UnmarshalYAML implements yaml.Unmarshaler.
func (c *Count) UnmarshalYAML(n *yaml.Node) error {
	count, err := strconv.Atoi(n.Value)
	if err != nil || count < 1 {
		return errors.New("want a whole number above zero")
	}
	*c = Count(count)
	return nil
}

// Zone is a time zone. Its location is nil, meaning the local zone, until it is set. It serves as a flag too.
type Zone struct{ Location *time.Location }

// Set implements pflag.Value.
func (z *Zone) Set(text string) error {
	for _, layout := range []string{"-07:00", "-0700", "-07"} {
		if t, err := time.Parse(layout, text); err == nil {
			_, offset := t.Zone()
			z.Location = time.FixedZone(t.Format("-07:00"), offset)
			return nil
		}
	}
	if strings.EqualFold(text, "utc") {
		text = "UTC"
	}
	location, err := time.LoadLocation(text)
	if err != nil || text == "" {
		return errors.New("want a zone such as UTC or Europe/Berlin, or an offset such as +05:30")
	}
	z.Location = location
	return nil
}

func (z *Zone) String() string {
	if z.Location == nil {
		return ""
	}
	return z.Location.String()
}

// Type implements pflag.Value.
func (*Zone) Type() string { return "zone" }

// UnmarshalYAML implements yaml.Unmarshaler.
func (z *Zone) UnmarshalYAML(n *yaml.Node) error { return z.Set(n.Value) }

// OrLocal returns the zone, or else this machine's.
func (z *Zone) OrLocal() *time.Location {
	if z.Location == nil {
		return time.Local
	}
	return z.Location
}
