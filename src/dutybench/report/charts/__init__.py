"""The report's charts. Each is drawn once, as SVG, from which its other formats are made."""
