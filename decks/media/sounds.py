"""A sound is played through to see that it is one, and packed anew without its title and cover.

Those would give the answer away.
"""

import io
from typing import Any

# FFmpeg's name for each suffix's container. Naming it keeps FFmpeg from trying its many others.
CONTAINERS = {
    ".mp3": "mp3",
    ".m4a": "mp4",
    ".ogg": "ogg",
    ".opus": "ogg",
    ".wav": "wav",
    ".flac": "flac",
}
# Those that browsers play.
CODECS = ("mp3", "aac", "vorbis", "opus", "flac", "pcm_s16le", "pcm_s24le", "pcm_f32le", "pcm_u8")


def repacked(content: bytes, suffix: str) -> bytes | None:
    """None for what is no sound of that kind."""
    import av  # takes a tenth of a second, which every start would pay

    container, file = CONTAINERS[suffix], io.BytesIO()
    try:
        with (
            av.open(io.BytesIO(content), "r", container, metadata_errors="ignore") as source,
            av.open(file, "w", container, {"fflags": "+bitexact"}) as target,
        ):
            streams = [s for s in source.streams.audio if _codec(s) in CODECS]
            heard = _copy(source, streams[0], target) if streams else 0
    except (av.FFmpegError, ValueError):
        return None
    return file.getvalue() if heard else None


def _codec(stream: Any) -> str:
    return str(stream.codec_context.codec.canonical_name) if stream.codec_context else ""


def _copy(source: Any, stream: Any, target: Any) -> int:
    copy, samples = target.add_stream_from_template(stream), 0
    for packet in source.demux(stream):
        samples += sum(frame.samples for frame in packet.decode())
        if packet.size:
            packet.stream = copy
            target.mux(packet)
    return samples
