#pragma once

#include "core/experiment/experiment.h"
#include "widgets/common/bar_list.h"
#include "widgets/common/controls.h"
#include "widgets/samples/picture_view.h"

namespace oddscope {

/// What a point of the latent space decodes to, and how much each dimension and input matters.
class DecodingPanel : public QWidget {
    Q_OBJECT

public:
    explicit DecodingPanel(DataKind kind);

    /// For another run. It drops the decoding.
    void setRelevance(const Experiment& experiment, Relevance relevance);
    void setDecoding(const Experiment& experiment, const Reconstruction& decoded, const QString& where);
    void sayNothingIsDecoded();

private:
    void listColumns(const Experiment& experiment, const Reconstruction* decoded);

    Relevance m_relevance;
    BarList* m_dimensions = new BarList("latentRelevance", {tr("Latent"), tr("Relevance")});
    QLabel* m_where = makeParagraph({}, Look::Muted);
    /// For a table.
    BarList* m_columns = new BarList("decodedRow", {tr("Column"), tr("Decoded"), tr("Relevance")});
    /// For other data.
    PictureView* m_decoded = new PictureView("decoded");
    QLabel* m_inputsCaption = makeLabel({}, Look::Muted);
    PictureView* m_inputs = new PictureView("inputRelevance");
};

} // namespace oddscope
