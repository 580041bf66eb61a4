"""The powers' colours, shared by the map and the report's figures."""

COLOURS = {
    "AUSTRIA": "#cf3b14",
    "ENGLAND": "#5b3a9e",
    "FRANCE": "#1f78c1",
    "GERMANY": "#4a4038",
    "ITALY": "#23904f",
    "RUSSIA": "#c968b4",
    "TURKEY": "#c99700",
}
