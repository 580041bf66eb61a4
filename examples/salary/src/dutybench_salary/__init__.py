"""A salary negotiation, built on dutybench's bargaining layer."""
