// Token replaces prefixes with namespaces, so the names as written come from the bytes that it read.

package main

import (
	"bufio"
	"bytes"
)

// A tape records what the decoder reads. The decoder reads no further than a tag's end, because
// it adds no buffer of its own to an io.ByteReader.
type tape struct {
	*bufio.Reader
	read []byte
}

func (t *tape) ReadByte() (byte, error) {
	b, err := t.Reader.ReadByte()
	if err == nil {
		t.read = append(t.read, b)
	}
	return b, err
}

// take returns what was read since the last call. It is valid until the next read.
func (t *tape) take() []byte {
	read := t.read
	t.read = t.read[:0]
	return read
}

// nextName cuts the next name off a tag that the decoder has accepted.
func nextName(tag []byte) (name string, rest []byte) {
	tag = bytes.TrimLeft(tag, "</ \t\r\n")
	end := bytes.IndexAny(tag, "=/> \t\r\n")
	return string(tag[:end]), tag[end:]
}

// afterValue skips the value of the attribute whose name was just cut off.
func afterValue(tag []byte) []byte {
	tag = tag[bytes.IndexAny(tag, `"'`):]
	return tag[bytes.IndexByte(tag[1:], tag[0])+2:]
}
