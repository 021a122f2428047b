#pragma once

#include "core/detectors/detector.h"
#include "core/numeric/field.h"
#include "core/numeric/named_arrays.h"
#include "core/numeric/thresholds.h"
#include "core/project/run_record.h"

#include <map>
#include <vector>

namespace oddscope {

/// A column that a model of a table learned from, with what it takes to read it from another table.
struct ModelColumn {
    QString name;
    Field field;
    /// As in TableColumn.
    bool holdsNumbers = true;
    double offset = 0;
    /// Only of a categorical field.
    std::map<float, QString> categories{};
};

/// A trained detector with all that it takes to judge new data, apart from its project.
struct ModelFile {
    /// With its held-out scores, but nothing of its test samples.
    RunRecord run;
    NamedArrays weights;
    /// For each context.
    std::vector<Threshold> thresholds;
    double falseAlarmRate = 0;
    /// Of the data's SampleArray.
    std::size_t frameWidth = 0;
    std::size_t framesPerRow = 1;
    /// Of the shortest sample in the data that it trained on.
    std::size_t fewestFrames = 1;
    /// Images only.
    QSize imageSize;
    /// Tables only.
    std::vector<ModelColumn> columns;
    /// So many of the last contexts came after training.
    std::size_t addedContextCount = 0;

    [[nodiscard]] const std::vector<Context>& contexts() const { return run.protocol.scheme.contexts; }
    /// For the CPU.
    [[nodiscard]] DetectorSetup setup() const;
};

/// By its ending.
bool isModelFile(const QString& path);

/// As one safetensors file. Both throw Error, naming the file and the cause. Only a model is replaced.
void writeModelFile(const QString& path, const ModelFile& model);
ModelFile readModelFile(const QString& path);

} // namespace oddscope
