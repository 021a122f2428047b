#pragma once

#include "core/experiment/review/reconstructor.h"
#include "widgets/common/worker.h"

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

} // namespace oddscope
