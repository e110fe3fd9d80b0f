package journal

import "bytes"

const fileSignature = "LPKSHHRH"

// IsFile reports whether head is the start of a binary journal file.
func IsFile(head []byte) bool {
	return bytes.HasPrefix(head, []byte(fileSignature))
}

// IsExport reports whether head is the start of the output of `journalctl -o export`.
func IsExport(head []byte) bool {
	head = skipPreamble(head)
	return bytes.HasPrefix(head, []byte("__CURSOR=")) || bytes.HasPrefix(head, []byte("__REALTIME_TIMESTAMP="))
}

// IsJSON reports whether head is the start of the output of `journalctl -o json`, json-pretty,
// json-seq or json-sse. Keys come in any order, so give it some kilobytes.
func IsJSON(head []byte) bool {
	decoder := jsonDecoder{text: newText(bytes.NewReader(head))}
	_ = decoder.next(&entry{}) // head may end inside the entry
	return decoder.sawJournalKey
}

const byteOrderMark = "\xef\xbb\xbf"

// skipPreamble drops what may come before the first entry: a byte-order mark, blank lines and
// journalctl's notes.
func skipPreamble(head []byte) []byte {
	head = bytes.TrimPrefix(head, []byte(byteOrderMark))
	for {
		head = bytes.TrimLeft(head, "\r\n")
		if !isNote(head) {
			return head
		}
		_, head, _ = bytes.Cut(head, []byte("\n"))
	}
}

// isNote recognises lines such as "-- No entries --".
func isNote(line []byte) bool { return bytes.HasPrefix(line, []byte("-- ")) }
