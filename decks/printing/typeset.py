"""A child process: a job as JSON in, a PDF or the job's misfits as JSON out.

Typst's memory grows with the document and is never given back, so it does not run in the
server. This file is run by its path, and imports nothing of Dilim.
"""

import json
import sys

import typst


def main(template: str, fonts: str) -> None:
    compiler = typst.Compiler(
        template,
        font_paths=typst.Fonts(False, False, [fonts]),
        sys_inputs={"job": sys.stdin.buffer.read().decode()},
    )
    misfits = compiler.query("<misfit>", field="value")
    output = misfits.encode() if json.loads(misfits) else compiler.compile(pdf_tags=False)
    assert isinstance(output, bytes)
    sys.stdout.buffer.write(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
