#pragma once

#include "core/experiment/review/reconstructor.h"
#include "core/numeric/ids.h"
#include "widgets/common/worker.h"
#include "widgets/explore/inspector/inspection.h"
#include "widgets/verdicts/verdict_list.h"

#include <QObject>

#include <memory>

namespace oddscope {

/// The inspection of new samples under one model.
class VerdictInspection : public Inspection {
public:
    /// The model must have a file.
    VerdictInspection(const TrainedModel& model, QObject* parent);

    /// A sound or an image is read again for it.
    void select(const VerdictEntry& entry);
    void selectKnown(Case source) override;

private:
    std::shared_ptr<Reconstructor> m_reconstructor = std::make_shared<Reconstructor>();
    Worker m_reader;
};

} // namespace oddscope
