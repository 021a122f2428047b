#pragma once

#include "core/data/context_scheme.h"
#include "widgets/document/selection.h"

class QAbstractItemView;

namespace oddscope {

/// A sample in a view. With a score it shows that, its context's colour and its role.
struct Tile {
    Selection::Item item;
    std::optional<float> score{};
    Role role = Role::Unused;
};

/// Some samples in an item view that follows and sets the shared selection. The view's parent owns it.
class SampleView {
public:
    SampleView(const SampleView&) = delete;
    SampleView& operator=(const SampleView&) = delete;
    virtual ~SampleView() = default;

    [[nodiscard]] QAbstractItemView* widget() const { return m_view; }
    /// `whyEmpty` shows while there are none.
    void setTiles(std::vector<Tile> tiles, const QString& whyEmpty);
    [[nodiscard]] virtual const std::vector<Tile>& tiles() const = 0;
    /// The tile of the selected sample, or null if it is not in this view.
    [[nodiscard]] const Tile* selectedTile() const;

protected:
    SampleView() = default;

    /// Call it once the view has its model. `selection` must outlive the view.
    void attach(QAbstractItemView* view, Selection& selection);
    virtual void replaceTiles(std::vector<Tile> tiles) = 0;
    /// For the end of the view's paint event.
    void drawHint() const;

private:
    void followSelection();

    QAbstractItemView* m_view = nullptr;
    Selection* m_selection = nullptr;
    QString m_whyEmpty;
    bool m_following = false;
};

/// Rows for a table, and thumbnails for other data. `dataset` must outlive the view.
SampleView* makeSampleView(const QString& name, const Dataset& dataset, Selection& selection);

/// "train/12, class 7" and so on.
QString describeSample(const Dataset& dataset, SampleId sample);
/// To three digits, with trailing zeros so that neighbours line up.
QString describeScore(float score);

} // namespace oddscope
