"""The standard map.

A province is a three-letter code. A location is a province or one of its named coasts (`SPA/NC`),
so `location[:3]` is always the province.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

_NAMES = """
    ADR Adriatic Sea, AEG Aegean Sea, ALB Albania, ANK Ankara, APU Apulia, ARM Armenia,
    BAL Baltic Sea, BAR Barents Sea, BEL Belgium, BER Berlin, BLA Black Sea, BOH Bohemia,
    BOT Gulf of Bothnia, BRE Brest, BUD Budapest, BUL Bulgaria, BUR Burgundy, CLY Clyde,
    CON Constantinople, DEN Denmark, EAS Eastern Mediterranean, EDI Edinburgh, ENG English Channel,
    FIN Finland, GAL Galicia, GAS Gascony, GRE Greece, HEL Helgoland Bight, HOL Holland,
    ION Ionian Sea, IRI Irish Sea, KIE Kiel, LON London, LVN Livonia, LVP Liverpool,
    LYO Gulf of Lyon, MAO Mid-Atlantic Ocean, MAR Marseilles, MOS Moscow, MUN Munich,
    NAF North Africa, NAO North Atlantic Ocean, NAP Naples, NTH North Sea, NWG Norwegian Sea,
    NWY Norway, PAR Paris, PIC Picardy, PIE Piedmont, POR Portugal, PRU Prussia, ROM Rome,
    RUH Ruhr, RUM Rumania, SER Serbia, SEV Sevastopol, SIL Silesia, SKA Skagerrak, SMY Smyrna,
    SPA Spain, STP St Petersburg, SWE Sweden, SYR Syria, TRI Trieste, TUN Tunis, TUS Tuscany,
    TYR Tyrolia, TYS Tyrrhenian Sea, UKR Ukraine, VEN Venice, VIE Vienna, WAL Wales, WAR Warsaw,
    WES Western Mediterranean, YOR Yorkshire
"""

# Each trail is a walk: places that are written next to each other share a border.
# Armies and fleets both cross the borders along a shore.
_SHORE_TRAILS = """
    KIE-HOL-BEL-PIC-BRE-GAS-SPA/NC-POR-SPA/SC-MAR-PIE-TUS-ROM-NAP-APU-VEN-TRI-ALB-GRE-BUL/SC
    STP/NC-NWY-SWE-DEN-KIE-BER-PRU-LVN-STP/SC-FIN-SWE
    BUL/SC-CON-ANK-ARM-SEV-RUM-BUL/EC-CON-SMY-SYR  CLY-EDI-YOR-LON-WAL-LVP-CLY  NAF-TUN
"""
_ARMY_ONLY_TRAILS = """
    ALB-SER-BUD-GAL-BOH-MUN-BER-SIL-BOH-TYR-MUN-BUR-BEL-RUH-BUR-GAS-MAR-BUR-PAR-BRE
    APU-ROM-VEN-PIE-TYR-TRI-BUD-RUM-GAL-SIL-MUN-KIE-RUH-HOL
    STP-MOS-LVN-WAR-GAL-UKR-MOS-SEV-UKR-RUM-SER-TRI-VIE-GAL  MOS-WAR-PRU-SIL-WAR-UKR
    ANK-SMY-ARM-SYR  BUR-PIC-PAR-GAS  EDI-LVP-YOR-WAL  TUS-VEN-TYR-VIE  BOH-VIE-BUD  BUL-SER-GRE
    FIN-NWY  MUN-RUH
"""
_SEA_BORDERS = {
    "ADR": "ALB APU ION TRI VEN",
    "AEG": "BUL/SC CON EAS GRE ION SMY",
    "BAL": "BER BOT DEN KIE LVN PRU SWE",
    "BAR": "NWG NWY STP/NC",
    "BLA": "ANK ARM BUL/EC CON RUM SEV",
    "BOT": "BAL FIN LVN STP/SC SWE",
    "EAS": "AEG ION SMY SYR",
    "ENG": "BEL BRE IRI LON MAO NTH PIC WAL",
    "HEL": "DEN HOL KIE NTH",
    "ION": "ADR AEG ALB APU EAS GRE NAP TUN TYS",
    "IRI": "ENG LVP MAO NAO WAL",
    "LYO": "MAR PIE SPA/SC TUS TYS WES",
    "MAO": "BRE ENG GAS IRI NAF NAO POR SPA/NC SPA/SC WES",
    "NAO": "CLY IRI LVP MAO NWG",
    "NTH": "BEL DEN EDI ENG HEL HOL LON NWG NWY SKA YOR",
    "NWG": "BAR CLY EDI NAO NTH NWY",
    "SKA": "DEN NTH NWY SWE",
    "TYS": "ION LYO NAP ROM TUN TUS WES",
    "WES": "LYO MAO NAF SPA/SC TUN TYS",
}
_NEUTRAL_CENTRES = "BEL BUL DEN GRE HOL NWY POR RUM SER SPA SWE TUN"

STARTING_UNITS: Mapping[str, tuple[str, ...]] = {
    "AUSTRIA": ("A BUD", "A VIE", "F TRI"),
    "ENGLAND": ("A LVP", "F EDI", "F LON"),
    "FRANCE": ("A MAR", "A PAR", "F BRE"),
    "GERMANY": ("A BER", "A MUN", "F KIE"),
    "ITALY": ("A ROM", "A VEN", "F NAP"),
    "RUSSIA": ("A MOS", "A WAR", "F SEV", "F STP/SC"),
    "TURKEY": ("A CON", "A SMY", "F ANK"),
}


def _borders(trails: str) -> Iterator[tuple[str, str]]:
    for trail in trails.split():
        yield from pairwise(trail.split("-"))


def _neighbours(borders: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    found: defaultdict[str, set[str]] = defaultdict(set)
    for one, other in borders:
        found[one].add(other)
        found[other].add(one)
    return {place: tuple(sorted(found[place])) for place in sorted(found)}


_shore = list(_borders(_SHORE_TRAILS))
_land = [(one[:3], other[:3]) for one, other in (*_shore, *_borders(_ARMY_ONLY_TRAILS))]
_water = [(sea, place) for sea, places in _SEA_BORDERS.items() for place in places.split()]

POWERS = tuple(STARTING_UNITS)
NAMES: Mapping[str, str] = {entry.strip()[:3]: entry.strip()[4:] for entry in _NAMES.split(",")}
SEAS = frozenset(_SEA_BORDERS)
COASTAL = frozenset(place[:3] for _, place in _water) - SEAS

HOME_CENTRES: Mapping[str, tuple[str, ...]] = {
    power: tuple(sorted(unit[2:5] for unit in units)) for power, units in STARTING_UNITS.items()
}
CENTRES = frozenset(_NEUTRAL_CENTRES.split()).union(*HOME_CENTRES.values())

# Where a unit can go in one step: MOVES["F"]["GAS"] is ("BRE", "MAO", "SPA/NC").
MOVES: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    "A": _neighbours(_land),
    "F": _neighbours(_shore + _water),
}
# The same, as provinces: where a unit can give support.
REACH: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    kind: {at: tuple(sorted({to[:3] for to in steps})) for at, steps in table.items()}
    for kind, table in MOVES.items()
}
# Provinces that touch, by land or by sea.
BORDERS: Mapping[str, tuple[str, ...]] = _neighbours(
    _land + [(sea, place[:3]) for sea, place in _water]
)
COASTS: Mapping[str, tuple[str, ...]] = {
    "BUL": ("BUL/EC", "BUL/SC"),
    "SPA": ("SPA/NC", "SPA/SC"),
    "STP": ("STP/NC", "STP/SC"),
}


def distances(
    starts: Iterable[str], neighbours: Mapping[str, Iterable[str]] = BORDERS
) -> dict[str, int]:
    """The fewest steps from any of `starts` to each place that can be reached."""
    steps = {start: 0 for start in starts if start in neighbours}
    queue = list(steps)
    for place in queue:
        for neighbour in neighbours[place]:
            if neighbour not in steps:
                steps[neighbour] = steps[place] + 1
                queue.append(neighbour)
    return steps
