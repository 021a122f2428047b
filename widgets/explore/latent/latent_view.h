#pragma once

#include "core/experiment/reconstructor.h"
#include "widgets/document/document.h"
#include "widgets/explore/latent/decoding_panel.h"
#include "widgets/explore/latent/latent_figure.h"
#include "widgets/plot/scatter_view.h"

class QCheckBox;

namespace oddscope {

/// A run's latent space: its samples on two of the dimensions, and what any point of that plane decodes to.
class LatentView : public Card {
    Q_OBJECT

public:
    explicit LatentView(Document& document);

    /// `run` is current in the document, or null. Nothing is computed while the view is hidden.
    void display(const RunPointer& run, std::optional<ContextId> context);
    /// The selected case, if it is one of the dots. That can be a training case, which the run holds no score for.
    [[nodiscard]] std::optional<ScoredCase> selectedCase() const;

    /// For a table, whose decoded row needs more width than there is beside the dots, a card for the page to place.
    /// It shows and hides with this view. Otherwise null.
    [[nodiscard]] QWidget* sideCard() const { return m_sideCard; }

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeTools();
    void showPanel();
    void refreshMap();
    void adopt(std::shared_ptr<const LatentMap> map);
    void redraw();
    void followSelection();
    void decode(QPointF place);
    void refreshBackdrop();

    [[nodiscard]] LatentLook look() const;
    /// Among the dots.
    [[nodiscard]] std::optional<std::size_t> selectedDot() const;

    Document* m_document;
    RunPointer m_run;
    std::optional<ContextId> m_context;
    /// What m_map is of, or is about to be: the run, and whether with its training cases.
    std::pair<RunPointer, bool> m_mapped;
    std::shared_ptr<const LatentMap> m_map;
    std::vector<std::size_t> m_shown; ///< per dot, its position in the map
    /// Decodings take their other dimensions and their context from the selected dot, or else from the first.
    std::vector<float> m_anchor;
    ContextId m_anchorContext;

    QComboBox* m_across = nullptr;
    QComboBox* m_up = nullptr;
    QComboBox* m_colour = nullptr;
    QCheckBox* m_uncertainty = nullptr;
    QCheckBox* m_grid = nullptr;
    QCheckBox* m_training = nullptr;
    QLabel* m_hint = makeParagraph({}, Look::Muted);
    Notice* m_error = new Notice("latentError", Look::Error);
    ScatterView* m_scatter = new ScatterView("latent");
    DecodingPanel* m_panel;
    Card* m_sideCard = nullptr;
    /// A model belongs to one thread, so each worker has its own.
    std::array<std::shared_ptr<Reconstructor>, 3> m_models;
    Worker m_mapper;
    Worker m_decoder;
    Worker m_gridDecoder;
    /// Where the cursor went while the decoder was busy.
    std::optional<QPointF> m_nextPlace;
};

} // namespace oddscope
