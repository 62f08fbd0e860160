// Package textfile reads text however it was saved: UTF-8, UTF-16 or
// Windows-1252, with or without a byte-order mark, and with any line ends.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const bufferSize = 64 << 10

// Decode returns r with UTF-16 made UTF-8, no byte-order mark, and "\n" for every line end.
func Decode(r io.Reader) io.Reader {
	in := bufio.NewReaderSize(r, bufferSize)
	head, _ := in.Peek(4) // a read error comes up again on the next read
	var text io.Reader = in
	if order, ok := utf16Order(head); ok {
		text = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(in)
	} else if bytes.HasPrefix(head, []byte("\ufeff")) {
		_, _ = in.Discard(len("\ufeff"))
	}
	return &lineEnds{source: text}
}

// utf16Order knows UTF-16 by its mark, or else by the zero half of two characters.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	switch {
	case len(head) < 4:
		return order, bytes.Equal(head, []byte{0xff, 0xfe})
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0:
		return unicode.LittleEndian, true
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}

// lineEnds turns CRLF and a lone CR into LF.
type lineEnds struct {
	source  io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.source.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := 0
	for _, b := range p[:n] {
		skip := b == '\n' && l.afterCR
		if l.afterCR = b == '\r'; l.afterCR {
			b = '\n'
		}
		if !skip {
			p[kept] = b
			kept++
		}
	}
	return kept, err
}

// ToUTF8 returns text as it is if it is UTF-8, and otherwise reads it as Windows-1252.
func ToUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	decoded := make([]byte, 0, 2*len(text))
	for _, b := range text {
		decoded = utf8.AppendRune(decoded, charmap.Windows1252.DecodeByte(b))
	}
	return decoded
}
