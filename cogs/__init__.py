"""Discord only: parse, defer, call one service, lay out the answer."""
