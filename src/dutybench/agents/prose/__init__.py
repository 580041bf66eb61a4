"""`speaks=prose`: a wrapper at the seat, which turns a turn into an e-mail and words into calls."""
