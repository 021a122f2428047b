#pragma once

#include "widgets/common/controls.h"
#include "widgets/document/document.h"
#include "widgets/explore/explanation.h"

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
    Document* m_document;
    QLabel* m_title = makeParagraph({}, Look::Heading);
    QLabel* m_facts = makeParagraph({}, Look::Muted);
    Notice* m_error = new Notice("inspectionError", Look::Error);
    Explanation* m_explanation;
    std::pair<RunPointer, Case> m_inspected;
};

} // namespace oddscope
