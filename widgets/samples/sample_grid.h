#pragma once

#include "core/data/context_scheme.h"
#include "widgets/document/selection.h"

#include <QAbstractListModel>
#include <QListView>

namespace oddscope {

/// A sample in a grid. With a score it shows that, its context's colour and its role; otherwise its class.
struct Tile {
    Selection::Item item;
    std::optional<float> score{};
    Role role = Role::Unused;
};

class TileModel : public QAbstractListModel {
public:
    /// `dataset` must outlive the model.
    TileModel(const Dataset& dataset, QObject* parent) : QAbstractListModel(parent), m_dataset(&dataset) {}

    void setTiles(std::vector<Tile> tiles);
    [[nodiscard]] const std::vector<Tile>& tiles() const { return m_tiles; }
    [[nodiscard]] const Dataset& dataset() const { return *m_dataset; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Dataset* m_dataset;
    std::vector<Tile> m_tiles;
};

/// Thumbnails, each made only while it is in view. It follows and sets the shared selection.
class SampleGrid : public QListView {
    Q_OBJECT

public:
    /// `dataset` and `selection` must outlive the grid.
    SampleGrid(const QString& name, const Dataset& dataset, Selection& selection);

    /// `whyEmpty` shows while there are none.
    void setTiles(std::vector<Tile> tiles, const QString& whyEmpty);
    [[nodiscard]] const std::vector<Tile>& tiles() const { return m_model->tiles(); }
    /// The tile of the selected sample, or null if it is not in this grid.
    [[nodiscard]] const Tile* selectedTile() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void updateGeometries() override;

private:
    void followSelection();

    TileModel* m_model;
    Selection* m_selection;
    QString m_whyEmpty;
    bool m_following = false;
};

/// "train/12, class 7" and so on.
QString describeSample(const Dataset& dataset, SampleId sample);

} // namespace oddscope
