#pragma once

#include "widgets/samples/sample_view.h"

#include <QTableView>

namespace oddscope {

/// A table's rows with all their cells, after their score and their number.
class RowTable : public QTableView, public SampleView {
    Q_OBJECT

public:
    RowTable(const QString& name, const Dataset& dataset, Selection& selection);

    [[nodiscard]] const std::vector<Tile>& tiles() const override;

protected:
    void replaceTiles(std::vector<Tile> tiles, bool areSameItems) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* m_model;
};

} // namespace oddscope
