"""The most that a file may hold. Each is far above what people bring."""

MEGABYTES = 200
UNPACKED_MEGABYTES = 400
ROWS = 500_000
LINES = 2_000_000  # of a text file that is not JSON or XML
LINE_LENGTH = 1_000_000  # and of one question in JSON
COLUMNS = 200
NESTING = 50
