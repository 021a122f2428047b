#pragma once

#include "core/experiment/reconstructor.h"
#include "widgets/common/bar_list.h"
#include "widgets/document/worker.h"

#include <QWidget>

namespace oddscope {

/// The part of the inspector that depends on the kind of data.
class Explanation : public QWidget {
public:
    /// Starts the work on worker(), and shows the outcome when it comes.
    virtual void explain(const TrainedModel& model, const std::shared_ptr<const Dataset>& data, Case source) = 0;

    /// Plays the sample, if it is a sound, as soon as it is explained.
    virtual void play() {}
    virtual void playOrPause() {}
    virtual void pause() {}

    [[nodiscard]] Worker& worker() { return m_worker; }

protected:
    /// For use on worker() only.
    [[nodiscard]] const std::shared_ptr<Reconstructor>& reconstructor() const { return m_reconstructor; }

private:
    std::shared_ptr<Reconstructor> m_reconstructor = std::make_shared<Reconstructor>();
    Worker m_worker;
};

/// Input, reconstruction and residual, and the deviation where the model predicts one.
Explanation* makeImageExplanation();
/// The same as spectrograms, with the sound, and a normal clip of the same context to compare with.
Explanation* makeClipExplanation();
/// For each column of a table's row: its value, the prediction, and its share of the score.
Explanation* makeRowExplanation();

enum class Doubt : std::uint8_t { Shown, LeftOut };

/// For each column of a table's row: its name, value, prediction and share of the score, the largest share first.
std::vector<BarList::Entry> explainRow(const Dataset& dataset, const std::vector<Field>& fields,
                                       const Reconstruction& row, Doubt doubt = Doubt::Shown);
/// With the headings and widths for those.
BarList* makeRowList(const QString& name);
/// For example "3.4 ± 1.2" or "red (85%)".
QString describePrediction(const Dataset& dataset, const Field& field, const Reconstruction& row,
                           Doubt doubt = Doubt::Shown);

} // namespace oddscope
