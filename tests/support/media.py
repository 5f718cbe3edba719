import io

import av
from PIL import Image

SOUNDS = {
    "mp3": ("mp3", "mp3"),
    "m4a": ("mp4", "aac"),
    "opus": ("ogg", "libopus"),
    "wav": ("wav", "pcm_s16le"),
    "flac": ("flac", "flac"),
}


def picture(suffix, size=(40, 30), mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, "teal").save(file, {"jpg": "jpeg"}.get(suffix, suffix), **options)
    return file.getvalue()


def sound(suffix, **tags):
    """Half a second of silence."""
    (container, codec), file = SOUNDS[suffix], io.BytesIO()
    frame = av.AudioFrame("s16", "mono", 24_000)
    frame.sample_rate, frame.pts = 48_000, 0
    frame.planes[0].update(bytes(frame.planes[0].buffer_size))
    with av.open(file, "w", container) as output:
        output.metadata.update(tags)
        stream = output.add_stream(codec, 48_000, layout="mono")
        output.mux([*stream.encode(frame), *stream.encode()])
    return file.getvalue()
