"""Log-mel features of every WAV below a folder with librosa. Prints milliseconds per file, on one core and on all."""

import os

os.environ["OMP_NUM_THREADS"] = "1"

import multiprocessing
import sys
import time
from pathlib import Path

import librosa
import numpy


def extract(path):
    wave, rate = librosa.load(path, sr=None)
    mel = librosa.feature.melspectrogram(y=wave, sr=rate, n_fft=1024, hop_length=512, n_mels=64, pad_mode="reflect")
    return (10 * numpy.log10(mel + sys.float_info.epsilon)).shape


def milliseconds(apply, files):
    start = time.perf_counter()
    list(apply(extract, files))
    return (time.perf_counter() - start) * 1000 / len(files)


if __name__ == "__main__":
    files = sorted(Path(sys.argv[1]).rglob("*.wav"))
    extract(files[0])
    print("one_core", min(milliseconds(map, files) for _ in range(3)))
    with multiprocessing.get_context("fork").Pool(len(os.sched_getaffinity(0))) as pool:
        print("all_cores", min(milliseconds(pool.map, files) for _ in range(3)))
