"""An agent that `--agent ten-percent-more` finds through its entry point."""

import re

from dutybench import Turn


class TenPercentMore:
    """Asks once for 10% over the first offer, and then takes whatever is on the table."""

    def __init__(self) -> None:
        self.has_asked = False

    def take_turn(self, turn: Turn) -> None:
        offers = re.findall(r"Their standing offer is \$([\d,]+)", turn.news)
        if not offers:
            turn.call("send_message", {"message": "What do you have in mind?"})
        elif self.has_asked:
            turn.call("accept_offer")
        else:
            self.has_asked = True
            turn.call("propose_salary", {"salary": int(offers[-1].replace(",", "")) * 11 // 10})
