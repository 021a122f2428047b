"""Generated inputs of any size, in each format that Oddscope reads. Each function returns the path to open."""

import gzip
import shutil

import numpy
from PIL import Image

from measuring import BUILD, IMAGES, output_of

COLUMNS = 30


def real_images(part):
    """The pixels and the labels."""
    def values(kind, skipped):
        return numpy.frombuffer(gzip.open(next(IMAGES.glob(f"{part}-{kind}*.gz"))).read(), numpy.uint8)[skipped:]

    return values("images", 16).reshape(-1, 28, 28), values("labels", 8)


def idx(path, count):
    path.mkdir()
    for part, share in (("train", 6), ("t10k", 1)):
        for kind, values in zip(("images-idx3", "labels-idx1"), real_images(part)):
            values = values[: count * share // 7]
            header = bytes([0, 0, 8, values.ndim]) + numpy.array(values.shape, ">u4").tobytes()
            (path / f"{part}-{kind}-ubyte.gz").write_bytes(gzip.compress(header + values.tobytes(), 6))
    return path


def png(path, count):
    for index, (pixels, label) in enumerate(zip(*(values[:count] for values in real_images("train")))):
        (path / str(label)).mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(path / str(label) / f"{index}.png")
    return path


def wav(path, count):
    output_of(BUILD / "tests/audio_benchmark", "generate", path, count)
    return path


def zip_of_wav(path, count):
    return shutil.make_archive(path, "zip", wav(path, count))


def numbers(count):
    return numpy.random.default_rng(count).normal(size=(count, COLUMNS)).astype(numpy.float32)


def text_table(path, count, header):
    numpy.savetxt(path, numbers(count), "%.6f", ",", header=header, comments="")
    return path


def csv(path, count):
    return text_table(path.with_suffix(".csv"), count, ",".join(f"x{i}" for i in range(COLUMNS)))


def arff(path, count):
    attributes = "".join(f"@attribute x{i} numeric\n" for i in range(COLUMNS))
    return text_table(path.with_suffix(".arff"), count, f"@relation numbers\n{attributes}@data")


def npy(path, count):
    numpy.save(path, numbers(count))
    return path.with_suffix(".npy")


def npz(path, count):
    rows = numbers(count)
    numpy.savez(path, X=rows, y=rows[:, 0] > 2, context=rows[:, 1] > 0)
    return path.with_suffix(".npz")
