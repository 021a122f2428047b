#pragma once

#include "core/experiment/reconstructor.h"
#include "widgets/common/controls.h"
#include "widgets/document/document.h"
#include "widgets/samples/picture_view.h"

namespace oddscope {

/// Why one test case got its score: its input, the model's reconstruction, and the difference.
class Inspector : public Card {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    /// `run` must be current in the document.
    void inspect(const RunPointer& run, const ScoredCase& scored);
    void clear();

private:
    void showReconstruction(SampleId sample, const std::vector<float>& frames);

    Document* m_document;
    QLabel* m_title = makeParagraph({}, Look::Heading);
    QLabel* m_facts = makeParagraph({}, Look::Muted);
    Notice* m_error = new Notice("inspectionError", Look::Error);
    QWidget* m_pictures = new QWidget;
    PictureView* m_input = new PictureView("input");
    PictureView* m_reconstruction = new PictureView("reconstruction");
    PictureView* m_residual = new PictureView("residual");
    std::shared_ptr<Reconstructor> m_reconstructor = std::make_shared<Reconstructor>();
    Worker m_worker;
};

} // namespace oddscope
