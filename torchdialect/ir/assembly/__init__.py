"""The text of one type, attribute or op, for our reader and writer and for xDSL's own."""
