#pragma once

#include "widgets/samples/sample_view.h"

#include <QListView>

namespace oddscope {

class TileModel : public QAbstractListModel {
public:
    /// `dataset` must outlive the model.
    TileModel(const Dataset& dataset, QObject* parent) : QAbstractListModel(parent), m_dataset(&dataset) {}

    void setTiles(std::vector<Tile> tiles, bool areSameItems);
    [[nodiscard]] const std::vector<Tile>& tiles() const { return m_tiles; }
    [[nodiscard]] const Dataset& dataset() const { return *m_dataset; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    const Dataset* m_dataset;
    std::vector<Tile> m_tiles;
};

/// Thumbnails, each made only while it is in view, over their score or else their class.
class SampleGrid : public QListView, public SampleView {
    Q_OBJECT

public:
    SampleGrid(const QString& name, const Dataset& dataset, Selection& selection);

    [[nodiscard]] const std::vector<Tile>& tiles() const override { return m_model->tiles(); }

protected:
    void replaceTiles(std::vector<Tile> tiles, bool areSameItems) override
    {
        m_model->setTiles(std::move(tiles), areSameItems);
    }
    void paintEvent(QPaintEvent* event) override;
    void updateGeometries() override;

private:
    TileModel* m_model;
};

} // namespace oddscope
