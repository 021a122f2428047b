#pragma once

#include "core/data/context_scheme.h"
#include "core/project/decisions.h"
#include "widgets/document/selection.h"

class QAbstractItemView;
class QPainter;

namespace oddscope {

/// A sample in a view. With a score it shows that, its context's colour and its role.
struct Tile {
    Selection::Item item;
    std::optional<float> score{};
    Role role = Role::Unused;
    bool isFlagged = false;
    Mark::Status status = Mark::Status::Open;
    bool hasNote = false;
};

/// Some samples in an item view that follows and sets the shared selection. The view's parent owns it.
class SampleView {
public:
    SampleView(const SampleView&) = delete;
    SampleView& operator=(const SampleView&) = delete;
    virtual ~SampleView() = default;

    [[nodiscard]] QAbstractItemView* widget() const { return m_view; }
    enum class Scroll : std::uint8_t { ToSelection, Stay };

    /// `whyEmpty` shows while there are none.
    void setTiles(std::vector<Tile> tiles, const QString& whyEmpty, Scroll scroll = Scroll::ToSelection);
    [[nodiscard]] virtual const std::vector<Tile>& tiles() const = 0;
    /// The tile of the selected sample, or null if it is not in this view.
    [[nodiscard]] const Tile* selectedTile() const;

protected:
    SampleView() = default;

    /// Call it once the view has its model. `selection` must outlive the view.
    void attach(QAbstractItemView* view, Selection& selection);
    /// With `areSameItems`, only their looks differ, so the view needs no new layout.
    virtual void replaceTiles(std::vector<Tile> tiles, bool areSameItems) = 0;
    /// For the end of the view's paint event.
    void drawHint() const;

private:
    void followSelection();
    /// To the selected tile, or else to the top.
    void scrollToSelection();

    QAbstractItemView* m_view = nullptr;
    Selection* m_selection = nullptr;
    QString m_whyEmpty;
    bool m_following = false;
};

/// Rows for a table, and thumbnails for other data. `dataset` must outlive the view.
SampleView* makeSampleView(const QString& name, const Dataset& dataset, Selection& selection);

/// Small badges for its mark and its note, from `corner` to the left. Nothing for a tile with neither.
void drawBadges(QPainter& painter, QPoint corner, const Tile& tile);

} // namespace oddscope
