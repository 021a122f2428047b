"""Usage: reader_peer.py FORMAT PATH. Reads the data into floats, and finds a table's ranges and missing cells."""

import sys
from pathlib import Path

import numpy


def summarise(rows):
    return numpy.nanmin(rows, 0), numpy.nanmax(rows, 0), numpy.isnan(rows).sum(0)


def idx(path):
    import gzip

    return [numpy.frombuffer(gzip.open(file).read(), numpy.uint8) / numpy.float32(255) for file in path.iterdir()]


def png(path):
    from PIL import Image

    return numpy.stack([numpy.asarray(Image.open(file).convert("L")) for file in path.rglob("*.png")]) / numpy.float32(255)


def wav(path):
    from librosa_peer import extract

    return [extract(file) for file in path.rglob("*.wav")]


def zip_of_wav(path):
    import io
    import zipfile

    from librosa_peer import extract

    archive = zipfile.ZipFile(path)
    return [extract(io.BytesIO(archive.read(name))) for name in archive.namelist() if name.endswith(".wav")]


def csv(path, **options):
    import pandas

    return summarise(pandas.read_csv(path, dtype=numpy.float32, **options).to_numpy())


def arff(path):
    # Far quicker than SciPy's reader.
    return csv(path, comment="@", header=None)


def npy(path):
    return summarise(numpy.load(path))


def npz(path):
    arrays = numpy.load(path)
    return summarise(arrays["X"]), numpy.unique_counts(arrays["y"]), numpy.unique_counts(arrays["context"])


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
