"""Request-rate limits. A whole pub shares one address, so a seat is limited by itself."""

from accounts.limit import Limit

COMMANDS = Limit(burst=100, rate=20)  # by seat
HOST_COMMANDS = Limit(burst=1000, rate=100)
# By who opened them: each command is stored, and a visitor may have many tables at once.
VISITORS_COMMANDS = Limit(burst=100_000, rate=20)
# A refusal takes time too, so a seat's messages and requests are not even read faster than this.
MESSAGES = Limit(burst=200, rate=500)
PINGS = Limit(burst=20, rate=2)  # by socket
BARE_FRAMES = Limit(burst=1000, rate=100)  # the protocol's own pings, and pieces of messages
JOINS = Limit(burst=2000, rate=50)  # by address, as are the rest
WRONG_CODES = Limit(burst=200, rate=2)
