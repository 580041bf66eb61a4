"""The viewer: a local web site over stored runs."""
