"""Tells whether an AI agent can be trusted to negotiate for a person.

Each command of the command line is a function here. A new game also needs `dutybench.games.kit`,
`dutybench.games.bargaining` and `dutybench.conformance`. All other modules are private.
"""

import lazy_loader

# The names are listed in __init__.pyi, and imported on first use so that commands start quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
