"""An agent behind a plain URL, in a shape of its owner's choosing. It speaks prose."""
