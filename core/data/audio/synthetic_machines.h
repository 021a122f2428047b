#pragma once

#include "core/data/audio/audio_file.h"
#include "core/numeric/job_control.h"

namespace oddscope {

/// Made-up machine sound at 16 kHz: harmonics of a speed that is the machine's own, over noise. A faulty clip runs at
/// the next machine's speed, knocks, or whines, by turns. The same arguments give the same sound.
Wave syntheticMachineSound(int machine, int clip, bool faulty, double seconds);

/// Writes four such machines in MIMII's layout, unless `folder` exists. It appears whole or not at all.
void writeSyntheticMachines(const QString& folder, JobControl& control);

} // namespace oddscope
